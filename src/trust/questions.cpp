#include "trust/questions.h"

#include "board/queries.h"
#include "trust/clearable.h"

namespace dd {

bool isQuestion(const Projection &projection, const Event &event)
{
    const Event *first = event.spec().subject == EntityKind::Comment
                             ? creationOf(projection.proposed().board(), EntityKind::Comment, event.subject)
                             : nullptr;
    const Record *seal = projection.clearance().agentSealOf((first ? *first : event).digest());
    return event.spec().subject == EntityKind::Comment && seal && seal->attention == Attention::Question;
}

const Event *lastQuestionAmong(const Projection &projection, const Events &lines)
{
    const auto last = std::find_if(lines.rbegin(), lines.rend(),
                                   [&](const Event *event) { return isQuestion(projection, *event); });
    return last == lines.rend() ? nullptr : *last;
}

} // namespace dd

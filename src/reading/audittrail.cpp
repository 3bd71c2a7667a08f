#include "reading/audittrail.h"

#include "base/text.h"
#include "log/ids.h"

namespace dd {

Result<std::vector<std::size_t>> selectEvents(const Reader &reader, const Events &events,
                                              const ShowLog &request)
{
    DD_TRY(const Node *issue, request.ref ? findIssue(reader.board(), *request.ref) : nullptr);
    std::vector<std::size_t> chosen;
    for (std::size_t i = events.size(); i-- > 0 && chosen.size() < request.limit;) {
        if (!issue || events[i]->node() == issue->id)
            chosen.push_back(i);
    }
    std::ranges::reverse(chosen);
    return chosen;
}

LogEntry logEntryOf(const Reader &reader, const Event &event, QString id)
{
    const Provenance provenance = reader.provenanceOf(event);
    const Node *node = reader.board().node(event.node());
    return {std::move(id),     qs(event.spec().name),
            provenance.author, provenance.time,
            provenance.trust,  node && node->kind == NodeKind::Issue ? qs(refOf(node->id)) : QString()};
}

LogEntry logEntryOf(const FieldValue &field, const Provenance &provenance, QString id)
{
    const bool ofGoal = field.name == FieldName::Target;
    return {std::move(id),     QString(ofGoal ? "set.goal." : "set.issue.") + nameOf(field.name),
            provenance.author, provenance.time,
            provenance.trust,  ofGoal ? QString() : qs(refOf(field.owner))};
}

} // namespace dd

#include "reading/arrivals.h"

#include "base/text.h"
#include "log/ids.h"
#include "reading/changes.h"

namespace dd {

const Node *visibleIssueOf(const Reader &reader, const Event &event)
{
    const Node *node = reader.board().node(event.node());
    return node && node->kind == NodeKind::Issue && isVisible(reader.board(), *node) ? node : nullptr;
}

ArrivalFeed::Item arrivalOf(const Reader &reader, const Event &event, std::int64_t time)
{
    const auto describe = [&reader, &event] {
        const Node &issue = *visibleIssueOf(reader, event);
        const Provenance provenance = reader.provenanceOf(event);
        Arrival arrival{.kind = qs(event.spec().name),
                        .issue = qs(refOf(issue.id)),
                        .title = qs(issue.title),
                        .author = provenance.author,
                        .trust = provenance.trust};
        arrival.progress = reader.progressOf(issue);
        // Any other text of a line may have been edited away since.
        if (const Remark *comment = reader.board().comments.find(event.subject);
            comment && comment->written == &event && !comment->deleted)
            arrival.text = shortened(qs(event.text), 600);
        else if (event.spec().textKey.empty())
            arrival.text = describeEvent(event, reader.board()).text;
        return arrival;
    };
    return {event.digest(), time, describe};
}

} // namespace dd

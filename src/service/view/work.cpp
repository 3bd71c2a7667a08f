#include "service/view/work.h"

#include "base/text.h"
#include "board/memory.h"
#include "service/claims/claimbook.h"
#include "service/repos/crosslinks.h"

namespace dd {

Nodes openBlockersOf(const SharedReader &view, const Node &issue)
{
    Nodes blockers;
    for (const Link *link : view.linksOf(issue)) {
        const Node *other = view.board().node(link->from);
        if (link->kind == "blocks" && link->to == issue.id && !isDone(view.board(), *other))
            blockers.push_back(other);
    }
    return blockers;
}

bool isBlocked(const SharedReader &view, const Node &issue)
{
    return !openBlockersOf(view, issue).empty() ||
           std::ranges::any_of(view.crossLinks().of(issue), [&](const CrossLink *link) {
               return link->kind == "blocks" && link->to.issue == &issue && !link->from.isDone();
           });
}

bool isClaimed(const SharedReader &view, const Node &issue)
{
    if (view.isGated() || view.moment())
        return false;
    const ClaimBook &book = ClaimBook::of(view.session());
    const Claim *holder = book.holderOf(issue.id);
    return holder && !book.isStale(*holder);
}

bool isReady(const SharedReader &view, const Node &issue)
{
    return !isDone(view.board(), issue) && !isNote(view.board(), issue) && !isBlocked(view, issue) &&
           !isClaimed(view, issue);
}

Result<> requireNoCycle(std::span<const Link> links, const Link &link)
{
    if (link.removed ||
        !contains(std::array<std::string_view, 3>{"blocks", "parent-of", "supersedes"}, link.kind))
        return {};
    std::multimap<std::string_view, std::string_view> edges;
    for (const Link &other : links) {
        if (other.kind == link.kind && !other.removed)
            edges.emplace(other.from, other.to);
    }
    // Each issue reached from the link's far end, with the one that it was reached from.
    std::map<std::string_view, std::string_view> reached{{link.to, {}}};
    for (std::deque<std::string_view> queue{link.to}; !queue.empty() && !reached.contains(link.from);
         queue.pop_front()) {
        for (auto [edge, end] = edges.equal_range(queue.front()); edge != end; ++edge) {
            if (reached.emplace(edge->second, edge->first).second)
                queue.push_back(edge->second);
        }
    }
    if (!reached.contains(link.from))
        return {};
    QStringList loop;
    for (std::string_view at = link.from; !at.empty(); at = reached[at])
        loop.prepend(qs(refOf(at)));
    return fail(ErrorCode::Cycle,
                Msg::tr("That link would close a loop: %1.")
                    .arg(shortened(loop.last() + " → " + loop.join(" → "), 300)),
                Msg::tr("Remove one of the other links first."));
}

} // namespace dd

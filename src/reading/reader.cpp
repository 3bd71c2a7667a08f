#include "reading/reader.h"

namespace dd {

const CrossLinks &Reader::crossLinks() const
{
    static const CrossLinks none;
    return none;
}

LaneStart Reader::startOf(const Node &lane, std::size_t /*count*/) const
{
    LaneStart start{issuesIn(board(), lane)};
    start.total = start.issues.size();
    return start;
}

Trust Reader::trustOfIssue(const Node &issue) const
{
    Trust weakest = trustOf(*issue.created);
    if (issue.titled != issue.created)
        weakest = std::min(weakest, trustOf(*issue.titled));
    return !issue.described ? weakest : std::min(weakest, trustOf(*issue.described));
}

std::vector<const Link *> Reader::linksOf(const Node &issue) const
{
    std::vector<const Link *> found = links().of(issue.id);
    std::erase_if(found, [&](const Link *link) {
        const Node *other = board().node(link->from == issue.id ? link->to : link->from);
        return !other || other->kind != NodeKind::Issue || !isVisible(board(), *other);
    });
    return found;
}

} // namespace dd

#include "reading/readiness.h"

#include "board/memory.h"

namespace dd {

Nodes openBlockersOf(const Reader &reader, const Node &issue)
{
    Nodes blockers;
    for (const Link *link : reader.linksOf(issue)) {
        const Node *other = reader.board().node(link->from);
        if (link->kind == "blocks" && link->to == issue.id && !isDone(reader.board(), *other))
            blockers.push_back(other);
    }
    return blockers;
}

std::vector<const LinkEnd *> foreignBlockersOf(const Reader &reader, const Node &issue)
{
    std::vector<const LinkEnd *> blockers;
    for (const CrossLink *link : reader.crossLinks().of(issue)) {
        if (link->kind == "blocks" && link->to.issue == &issue && !link->from.isDone())
            blockers.push_back(&link->from);
    }
    return blockers;
}

bool isBlocked(const Reader &reader, const Node &issue)
{
    return !openBlockersOf(reader, issue).empty() || !foreignBlockersOf(reader, issue).empty();
}

bool isClaimed(const Reader &reader, const Node &issue)
{
    const ClaimState claim = reader.holdingOf(issue).claim;
    return claim != ClaimState::None && claim != ClaimState::Stale;
}

bool isReady(const Reader &reader, const Node &issue)
{
    return !isDone(reader.board(), issue) && !isNote(reader.board(), issue) && !isBlocked(reader, issue) &&
           !isClaimed(reader, issue);
}

} // namespace dd

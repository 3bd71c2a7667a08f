#include "reading/readiness.h"

#include "base/text.h"
#include "board/memory.h"

namespace dd {

namespace {

/// The issue, and then its unfinished parents and theirs. Merged links can form a loop, so each comes once.
Nodes withAncestors(const Reader &reader, const Node &issue)
{
    Nodes line{&issue};
    for (std::size_t i = 0; i < line.size(); ++i) {
        for (const Node *parent : sourcesOf(reader, *line[i], "parent-of")) {
            if (!isDone(reader.board(), *parent) && !contains(line, parent))
                line.push_back(parent);
        }
    }
    return line;
}

/// A child that waits for its parent does not count, or neither could ever start.
bool hasOpenChildren(const Reader &reader, const Node &issue)
{
    return std::ranges::any_of(reader.linksOf(issue), [&](const Link *link) {
        const Node &child = *reader.board().node(link->to);
        return link->kind == "parent-of" && link->from == issue.id && !isOutOfTheWay(reader, child) &&
               !isNote(reader.board(), child) && !contains(sourcesOf(reader, child, "blocks"), &issue);
    });
}

} // namespace

bool isOutOfTheWay(const Reader &reader, const Node &issue)
{
    if (isDone(reader.board(), issue))
        return true;
    const auto progress = reader.progressOf(issue);
    return progress && progress->unblocks;
}

Nodes sourcesOf(const Reader &reader, const Node &issue, std::string_view kind)
{
    Nodes sources;
    for (const Link *link : reader.linksOf(issue)) {
        if (link->kind == kind && link->to == issue.id)
            sources.push_back(reader.board().node(link->from));
    }
    return sources;
}

Nodes openBlockersOf(const Reader &reader, const Node &issue)
{
    Nodes blockers;
    for (const Node *blocked : withAncestors(reader, issue)) {
        for (const Node *blocker : sourcesOf(reader, *blocked, "blocks")) {
            if (!isOutOfTheWay(reader, *blocker) && !contains(blockers, blocker) &&
                (blocked == &issue || !contains(withAncestors(reader, *blocker), blocked)))
                blockers.push_back(blocker);
        }
    }
    return blockers;
}

std::vector<const LinkEnd *> foreignBlockersOf(const Reader &reader, const Node &issue)
{
    std::vector<const LinkEnd *> blockers;
    for (const Node *blocked : reader.crossLinks().all().empty() ? Nodes() : withAncestors(reader, issue)) {
        for (const CrossLink *link : reader.crossLinks().of(*blocked)) {
            if (link->kind == "blocks" && link->to.issue == blocked && !link->from.isDone())
                blockers.push_back(&link->from);
        }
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
    // A gatekeeper is told of no claims, but may know that work has started.
    if (claim == ClaimState::None)
        return reader.progressOf(issue) == Progress();
    return claim != ClaimState::Stale;
}

bool isWorkable(const Reader &reader, const Node &issue)
{
    const Board &board = reader.board();
    return !isDone(board, issue) && !isNote(board, issue) && !isBacklog(parentOf(board, issue)) &&
           !reader.progressOf(issue).value_or(Progress()).isResult() && !isBlocked(reader, issue) &&
           !hasOpenChildren(reader, issue);
}

bool isReady(const Reader &reader, const Node &issue)
{
    return isWorkable(reader, issue) && !isClaimed(reader, issue);
}

} // namespace dd

#include "service/agents/agentstates.h"

#include "base/text.h"
#include "service/claims/claimbook.h"
#include "service/claims/results.h"

namespace dd {

namespace {

AgentStatus statusOfAgent(Session &session, const Member &agent)
{
    const Board &board = session.projection().shared().board();
    const ClaimBook &book = ClaimBook::of(session);
    AgentStatus status{
        .name = qs(agent.name), .key = qs(fingerprintOf(agent.key)), .lastSeen = book.lastSeen(agent.key)};
    const auto set = [&](AgentStatus::State state, const Node *issue) {
        status.state = state;
        status.issue = issue ? qs(refOf(issue->id)) : QString();
        status.title = issue ? qs(issue->title) : QString();
    };
    const auto claims = book.claimsOf(agent.key);
    if (const Node *last = claims.empty() ? nullptr : board.node(claims.back()->issue);
        last && isVisible(board, *last) && (isDone(board, *last) || standingResultOn(session, last->id)))
        set(AgentStatus::Done, last);
    for (const Claim *claim : claims) {
        if (book.holderOf(claim->issue) == claim && !isDone(board, *board.node(claim->issue)))
            set(book.isStale(*claim) ? AgentStatus::Stale : AgentStatus::Working, board.node(claim->issue));
    }
    if (const auto asked = book.openReportsAndQuestions(agent.key); !asked.empty())
        set(AgentStatus::Waiting, board.node(asked.back().comment->other));
    return status;
}

} // namespace

std::vector<AgentStatus> listAgents(Session &session)
{
    std::vector<AgentStatus> agents;
    for (const Member *member : session.projection().roster().members()) {
        if (member->activeRole() == Role::Agent)
            agents.push_back(statusOfAgent(session, *member));
    }
    return agents;
}

} // namespace dd

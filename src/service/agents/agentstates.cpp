#include "service/agents/agentstates.h"

#include "base/text.h"
#include "service/claims/claimbook.h"
#include "service/claims/results.h"

namespace dd {

namespace {

AgentStatus statusOfAgent(Session &session, const Member &agent, const HashSet<PublicKey> &keys)
{
    const Board &board = session.projection().shared().board();
    const ClaimBook &book = ClaimBook::of(session);
    AgentStatus status{.name = qs(agent.name), .key = qs(fingerprintOf(agent.key))};
    status.sandboxes = agent.isTicket() ? static_cast<int>(keys.size()) : 0;
    const auto set = [&](AgentStatus::State state, const Node *issue) {
        status.state = state;
        status.issue = issue ? qs(refOf(issue->id)) : QString();
        status.title = issue ? qs(issue->title) : QString();
    };
    const auto claims = book.claimsOf(keys);
    status.lastClaimed = claims.empty() ? 0 : claims.back()->record->time;
    if (const Node *last = claims.empty() ? nullptr : board.node(claims.back()->issue);
        last && isVisible(board, *last)) {
        const Claim *latest = book.latestConfirmed(last->id);
        const Piece *result = standingResultOn(session, last->id);
        const bool isOwn = !latest || keys.contains(latest->key());
        if (isOwn && result && result->progress.state == Progress::Failed)
            set(AgentStatus::Failed, last);
        else if (isOwn && (result ? result->progress.state == Progress::Done : isDone(board, *last)))
            set(AgentStatus::Done, last);
    }
    for (const Claim *claim : claims) {
        if (book.holderOf(claim->issue) != claim || isDone(board, *board.node(claim->issue)))
            continue;
        ++status.held;
        set(book.isStale(*claim) ? AgentStatus::Stale : AgentStatus::Working, board.node(claim->issue));
    }
    std::int64_t lastAsked = -1;
    for (const PublicKey &key : keys) {
        status.lastSeen = std::max<qint64>(status.lastSeen, book.lastSeen(key));
        if (const auto asked = book.openReportsAndQuestions(key);
            !asked.empty() && asked.back().seal->time > lastAsked) {
            lastAsked = asked.back().seal->time;
            status.waitsForGatekeeper = std::ranges::all_of(asked, [&](const ReportOrQuestion &open) {
                return session.projection().cleared().hasApplied(open.comment->digest());
            });
            set(AgentStatus::Waiting, board.node(asked.back().comment->other));
        }
    }
    const Control control = controlOn(session.projection(), agent.actor);
    status.control = control.state;
    status.controlledAt = control.record ? control.record->time : 0;
    // An agent with no runner shows that it has resumed by working again, and a new one never was halted.
    const bool hasResumed =
        control.state == Control::Running && control.record &&
        (status.lastSeen > status.controlledAt || happensBefore(control.record, agent.record));
    status.isRequested = (!hasResumed && !isConfirmed(session.projection(), control, agent.actor)) ||
                         (control.state == Control::Stopped && status.state == AgentStatus::Working);
    return status;
}

} // namespace

std::vector<AgentStatus> listAgents(Session &session)
{
    const Roster &roster = session.projection().roster();
    std::vector<std::pair<const Member *, HashSet<PublicKey>>> rows;
    for (const Member *member : roster.members()) {
        if (member->activeRole() != Role::Agent)
            continue;
        const auto namesake = std::ranges::find_if(rows, [&](const auto &row) {
            return member->isTicket() && row.first->isTicket() && row.first->actor == member->actor;
        });
        auto &keys =
            (namesake == rows.end() ? rows.emplace_back(member, HashSet<PublicKey>()) : *namesake).second;
        for (const PublicKey &key : roster.keysOf(*member))
            keys.insert(key);
    }
    std::vector<AgentStatus> agents;
    agents.reserve(rows.size());
    for (const auto &[member, keys] : rows)
        agents.push_back(statusOfAgent(session, *member, keys));
    return agents;
}

} // namespace dd

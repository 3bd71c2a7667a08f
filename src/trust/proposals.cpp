#include "trust/proposals.h"

#include "base/text.h"
#include "board/queries.h"
#include "reading/terms.h"
#include "trust/clearable.h"

namespace dd {

ProposalTest::ProposalTest(const Projection &projection)
    : m_projection(projection), m_terms(projection, m_caches, {}, 0)
{
}

const Node *ProposalTest::orderNamed(std::string_view id) const
{
    const Node *node = m_terms.board().node(id);
    return node && m_terms.isOrder(*node) ? node : nullptr;
}

bool ProposalTest::mayBeTakenBy(std::string_view issue, const Member &member) const
{
    const Node *order = orderNamed(issue);
    return order ? isAgentFor(m_terms, *order, member) : member.activeRole() == Role::Agent;
}

bool ProposalTest::goesWithClaim(const Event &event, const Node &order) const
{
    if (event.action == Action::RemoveAssignee)
        return std::ranges::count(reservedFor(m_terms, order), event.other, &Label::id) == 0;
    if (!m_claims) {
        m_claims.emplace();
        for (const Record *claim : m_projection.ledger().ofKind(RecordKind::Claim)) {
            if (claim->state != Record::Complete)
                continue;
            const FlatJson body = claim->body();
            m_claims->emplace(body.text("issue"), body.text("actor"));
        }
    }
    const Member *author = m_projection.clearance().lineTrustOf(event.digest()).author;
    const Actor actor = author ? Actor{author->actor, author->name} : Actor{event.line.source->actor};
    return actor.id == event.other && m_claims->contains({std::string(order.id), actor.id}) &&
           mayTake(m_terms, order, actor);
}

bool ProposalTest::isProposal(const Event &event) const
{
    const Board &board = m_terms.board();
    const Node *order = event.spec().subject == EntityKind::Node ? orderNamed(event.subject) : nullptr;
    if (!order) {
        // Deleting a lane or a board takes its orders along.
        const Node *node = event.action == Action::DeleteNode ? board.node(event.subject) : nullptr;
        return node && node->kind != NodeKind::Issue &&
               std::ranges::any_of(node->kind == NodeKind::Lane ? Nodes{node} : lanesOf(board, *node),
                                   [&](const Node *lane) { return !issuesIn(board, *lane).empty(); });
    }
    switch (event.action) {
    case Action::EditTitle: return event.text != order->title;
    case Action::EditDescription: return event.text != order->description;
    case Action::MoveNode:
    case Action::CloseIssue:
    case Action::ReopenIssue: return (event.other == ClosedLaneId) != isClosed(board, *order);
    case Action::AddAssignee:
    case Action::RemoveAssignee: return !goesWithClaim(event, *order);
    case Action::AddIssueGoal:
    case Action::RemoveIssueGoal:
    case Action::DeleteNode:
    case Action::LockNode: return true;
    default: return false;
    }
}

bool ProposalTest::isProposal(const IssueRecord &record) const
{
    if (const auto link = record.link())
        return (link->kind == "blocks" || link->kind == "parent-of") && orderNamed(link->to) &&
               !waitsWithFinishedImport(m_projection, record);
    return orderNamed(record.issue) != nullptr;
}

bool ProposalTest::isHoldersStatus(const Event &event) const
{
    const Node *order = orderNamed(event.subject);
    if (!order || !isPureStatusChange(m_terms.board(), event))
        return false;
    if (event.spec().ranked)
        return true;
    // The assignment brings the contributor's name along, which is its author's choice.
    const Member *author = m_projection.clearance().lineTrustOf(event.digest()).author;
    const Event *naming = creationOf(m_projection.proposed().board(), EntityKind::Contributor, event.other);
    return goesWithClaim(event, *order) && (m_terms.board().contributors.find(event.other) ||
                                            (author && naming && naming->text == author->name));
}

bool waitsWithFinishedImport(const Projection &projection, const IssueRecord &link)
{
    if (!projection.imports().reviewOf(link.record->digest()) ||
        projection.cleared().board().node(link.issue))
        return false;
    // Finished by the import, whatever others have done to the issue or to lanes.
    const Node *from = projection.proposed().board().node(link.issue);
    if (!from || !projection.imports().reviewOf(from->placed->digest()))
        return false;
    const Board &cleared = projection.cleared().board();
    const Node *lane = cleared.node(from->placed->other);
    return from->placed->other == ClosedLaneId ||
           (lane && lane->kind == NodeKind::Lane && isDoneLane(cleared, *lane));
}

bool isAgentFor(const Reader &terms, const Node &order, const Member &member)
{
    return member.activeRole() == Role::Agent && mayTake(terms, order, {member.actor, member.name});
}

} // namespace dd

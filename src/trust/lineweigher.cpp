#include "trust/lineweigher.h"

#include "base/text.h"
#include "board/queries.h"
#include "log/ids.h"

namespace dd {

bool isImported(const Event &event)
{
    static const std::string importer = derivedActorId(ImporterName);
    return event.line.source->actor == importer;
}

LineWeigher::LineWeigher(const Projection &projection, const ProposalTest &proposals)
    : m_projection(projection), m_shared(projection.proposed().board()),
      m_cleared(projection.cleared().board()), m_proposals(proposals)
{
    for (const Member *member : projection.roster().members()) {
        if (member->activeRole() == Role::Gatekeeper)
            m_mentions << u'@' + qs(member->name);
    }
}

bool LineWeigher::isNewImport(const Event &event) const
{
    return m_shared.node(event.node()) && isImported(event) && !m_cleared.node(event.node());
}

RelayKind LineWeigher::kindOf(const Event &event, Attention attention) const
{
    if (attention == Attention::Question)
        return RelayKind::Question;
    if (isNewImport(event))
        return RelayKind::Import;
    if (m_proposals.isProposal(event))
        return RelayKind::Proposal;
    return event.action == Action::AddComment ? RelayKind::Report : RelayKind::Other;
}

bool LineWeigher::needsPerson(const Event &event) const
{
    const Node *issue = m_shared.node(event.node());
    if (isNewImport(event))
        return false;
    switch (event.action) {
    case Action::ConnectRepo: return true;
    case Action::CloseIssue:
    case Action::MoveNode: return issue->kind == NodeKind::Issue && isDone(m_shared, *issue);
    case Action::AddComment:
        return contains(event.text, '@') && std::ranges::any_of(m_mentions, [&](const QString &mention) {
                   return qs(event.text).contains(mention, Qt::CaseInsensitive);
               });
    default: return false;
    }
}

bool LineWeigher::answersGatekeeper(const Event &event) const
{
    const Member *filer =
        event.action == Action::AddComment
            ? m_projection.clearance().lineTrustOf(m_shared.node(event.node())->created->digest()).author
            : nullptr;
    return filer && filer->role == Role::Gatekeeper;
}

} // namespace dd

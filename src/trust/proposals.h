#pragma once

#include "trust/clearedreader.h"
#include "trust/issuerecords.h"
#include "trust/projection.h"

#include <set>

namespace dd {

/// Tells which uncleared lines would change an order's terms. Such a *proposal* always needs a person.
class ProposalTest
{
public:
    explicit ProposalTest(const Projection &projection);

    bool isProposal(const Event &event) const;
    bool isProposal(const IssueRecord &record) const;
    /// Whether an event is part of working on an order, and says nothing: a move to a known lane, a close, or
    /// the assignment that goes with its author's claim.
    bool isHoldersStatus(const Event &event) const;
    /// Whether a member is an agent that may take the issue. One that is no order is anybody's.
    bool mayBeTakenBy(std::string_view issue, const Member &member) const;

private:
    const Node *orderNamed(std::string_view id) const;
    bool goesWithClaim(const Event &event, const Node &order) const;

    const Projection &m_projection;
    mutable ClearedReader::Caches m_caches;
    ClearedReader m_terms;
    /// Each issue's id with each actor that has claimed it, when first asked for.
    mutable std::optional<std::set<std::pair<std::string, std::string>>> m_claims;
};

/// Whether a link is from a person's import, and leads from a finished issue that they have not adopted. It
/// holds nothing up, so it is no proposal.
bool waitsWithFinishedImport(const Projection &projection, const IssueRecord &link);

/// Whether a member is an enrolled agent that may take that order.
bool isAgentFor(const Reader &terms, const Node &order, const Member &member);

} // namespace dd

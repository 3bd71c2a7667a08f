#pragma once

#include "service/claims/claimbook.h"
#include "service/write/transaction.h"

namespace dd {

/// Writing claims, and telling their holders what has become of them. Taking one also needs a sync, so that
/// is in agents/claiming.h.

/// The issue, unless it is closed or someone else holds it.
Result<const Node *> claimable(Session &session, std::string_view ref);
tl::unexpected<Error> heldByOther(const ClaimBook &book, const Claim &claim);
/// Writes the claim, and its mirror for Epiq: the holder as an assignee, in place of any earlier holder.
Result<> writeClaim(Session &session, Transaction &transaction, const Node &issue, std::int64_t lease,
                    bool confirmed);

/// For each fetched tip: confirms this identity's provisional claims that nobody has beaten.
Result<> confirmProvisionalClaims(Session &session, Batch &conditional);

/// If someone has taken the issue from this identity, says so.
std::optional<QString> lostClaimNotice(Session &session, std::string_view issue);

struct LostClaim {
    /// The issue's ref, and who took it or released it.
    QString issue, by;
};

/// Those on open issues.
std::vector<LostClaim> lostClaims(Session &session);

} // namespace dd

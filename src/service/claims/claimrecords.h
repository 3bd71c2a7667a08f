#pragma once

#include "service/claims/claimbook.h"
#include "service/write/transaction.h"

namespace dd {

/// Writing claims, and telling their holders what has become of them. Taking one also needs a sync, so that
/// is in agents/claiming.h.

/// The issue, unless it is closed, has a result, or someone else holds it.
Result<const Node *> claimable(Session &session, std::string_view ref);
tl::unexpected<Error> heldByOther(Session &session, const Claim &claim);
/// Writes the claim, and its mirror for Epiq: the holder as an assignee, in place of any earlier holder.
/// Returns the claim's hash.
Digest writeClaim(Session &session, Transaction &transaction, std::string_view issue, std::int64_t lease,
                  bool confirmed);
/// Ends a claim, and takes its mirror away. An assignment that was there before, or that a person has made,
/// stays.
Result<> writeRelease(Session &session, Transaction &transaction, const Claim &claim);
/// Ends the claims whose mirrors are among lines that a person is taking off the board.
void releaseWithMirrors(Session &session, Transaction &transaction, std::span<const Digest> lines);

/// Copies of one sandbox share a key. Each notes the claims that it makes, before it pushes them, to tell its
/// own.
Result<> noteOwnClaims(Session &session, std::span<const Digest> claims);
/// The notes of those that are over.
std::vector<Line> spentClaimNotes(Session &session);
/// Whether a claim is by this identity on this machine.
bool isOwnClaim(Session &session, const Claim &claim);
/// Whether it keeps this identity out: it is live and confirmed, and not its own.
bool keepsOut(Session &session, const Claim &claim);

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

#pragma once

#include "trust/roster.h"

/// The root can name an owner as its successor, who can then take over. Whoever has stolen the root's key can
/// sign all that the root can, so no record settles a dispute: each machine's pin does.
namespace dd {

/// The member that the root has named last, if it is still an owner.
const Member *successorOf(const Ledger &ledger, const Roster &roster);
/// Whether `root` has ever named `key`.
bool wasNamedSuccessor(const Ledger &ledger, const PublicKey &root, const PublicKey &key);
/// The take-overs by keys that a root of this roster once named, and that the pin has not followed.
Records rivalClaims(const Ledger &ledger, const Roster &roster);
/// The key to pin instead: the successor's, if it has taken over and nobody disputes that.
std::optional<PublicKey> undisputedHeir(const Ledger &ledger, const Roster &roster);

} // namespace dd

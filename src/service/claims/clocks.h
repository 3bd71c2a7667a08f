#pragma once

#include "service/session/session.h"

namespace dd {

/// Leases compare one machine's clock with another's, so a clock that is far out must be noticed.

/// Call it with each fetch, giving the time before it began. A confirmed claim is pushed as it is written, so
/// one that was not there at the last fetch and is dated well before that shows how far the two clocks differ
/// at least. That is noted, and added to its lease on this machine.
Result<> compareClocks(Session &session, std::int64_t fetchBegan);

/// Those differences in milliseconds, by the hash of the claim.
HashMap<Digest, std::int64_t> skewsOfClaims(const Session &session);

/// Says so if the claim's holder has a clock that is far from this machine's, either way. Empty otherwise.
QString clockNotice(const Session &session, const Record &claim, const QString &holder);

} // namespace dd

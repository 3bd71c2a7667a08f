#pragma once

#include "service/security/quarantine.h"

namespace dd {

/// Quarantines lines for good, and has them removed from the tip of the branch and erased from every store
/// that syncs. Junk that can never count goes from the tip with them, so a request may name no lines at all.
/// The records of members stay, since later ones rest on them. Lines that other work rests on stay in other
/// words.
Result<Quarantined> purgeLines(AsOwner owner, const QuarantineLines &request);

} // namespace dd

#pragma once

#include "service/alarms/alarms.h"
#include "service/claims/claimrecords.h"
#include "store/merge.h"

namespace dd {

struct Synced : SyncReport {
    std::vector<Alarm> alarms;
    std::vector<LostClaim> lostClaims;
};

/// Fetches, merges and publishes. `acceptsRemote` confirms that the project now lives at the repository's
/// origin.
Result<Synced> syncProject(Session &session, bool acceptsRemote);

} // namespace dd

#pragma once

#include "service/alarms/alarms.h"

namespace dd {

struct Verification {
    /// The first 200 or so. With none, all is well.
    std::vector<Alarm> faults;
    qint64 events = 0, records = 0;
    /// How many events no enrolled key has signed and no person has cleared.
    qint64 unverified = 0;
};

/// Checks every hash, signature and seal. Opening a project trusts the journal's stored hashes, and checks
/// one signature for each chain.
Verification verifyProject(Session &session);

/// Stops showing alarms on this machine. Verifying still reports those that are faults.
Result<> dismissAlarms(Session &session, const std::vector<std::string> &ids);

} // namespace dd

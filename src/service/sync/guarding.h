#pragma once

#include "base/result.h"

/// The guard on a server, with a root whose project's purges it honours.
namespace dd {

struct InstalledGuard {
    QString hook;
    /// The root's fingerprint. Empty if no purge will be honoured.
    QString root;
};

/// With no `root`, it takes the one that the branch names now, if there is only one.
Result<InstalledGuard> installGuardFor(const QString &bareRepository, const QString &branch,
                                       const QString &program, const QString &root);
/// As `checkPush`, but lines may go that this root's owners have purged, and records that can never count.
Result<> checkPushFor(const QString &updates, const QString &branch, const QString &root);

} // namespace dd

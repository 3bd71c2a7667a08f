#pragma once

#include "base/result.h"
#include "git/remote.h"

#include <optional>

namespace dd {

/// A store's `approvals.json`: where this machine exchanges drafts and rejections with others. It is set on
/// the machine, and nothing in the log can change it.
struct ApprovalsSettings {
    /// Nothing while it is off.
    std::optional<Remote> remote;
    /// Tells this machine's envelopes from those of another that has the same key.
    QString machine;

    static Result<ApprovalsSettings> load(const QString &storeFolder);
    /// Whether it has ever been on here, so that other machines may hold the same drafts.
    static bool wasEverOn(const QString &storeFolder);
    Result<> save(const QString &storeFolder) const;
};

} // namespace dd

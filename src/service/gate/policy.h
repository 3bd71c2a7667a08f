#pragma once

#include "service/session/access.h"
#include "service/sync/publishing.h"

namespace dd {

/// What the gate requires before a relay is approved, and what it lets through by itself.

Policy showPolicy(Session &session);

/// What is not given stays as it is.
struct SetPolicy {
    std::optional<std::int64_t> passes;
    std::optional<bool> autoApproveStatus, holdsUnsigned;
    /// All that is to be required, of KnownFeatures.
    std::optional<std::vector<std::string>> required;

    bool operator==(const SetPolicy &) const = default;
};

struct ChangedPolicy {
    Policy policy;
    QString warning;
    Publication publication;
};

Result<ChangedPolicy> setPolicy(AsOwner owner, const SetPolicy &request);

/// Approves enrolled agents' pure status changes with nobody looking, if policy allows that. They are bounded
/// as a mandate's progress is: six for an issue, from an agent that may take it, and none during an alarm.
Result<Decided> approveStatusChanges(AsOwner owner);

} // namespace dd

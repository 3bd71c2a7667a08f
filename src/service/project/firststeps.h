#pragma once

#include "service/session/session.h"

namespace dd {

/// Which of the steps from an empty project to working agents have really happened.
struct StepsTaken {
    /// The project has been published to a server.
    bool isOnServer = false;
    /// A code repository has been linked and fetched.
    bool hasRepository = false;
    /// A gatekeeper's client or runner has started, and an agent has signed something.
    bool hasGatekeeper = false, hasAgent = false;
    /// A gatekeeper has drafted something.
    bool hasPlan = false;

    bool operator==(const StepsTaken &) const = default;
};
StepsTaken stepsTakenIn(Session &session);

} // namespace dd

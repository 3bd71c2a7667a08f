#pragma once

#include "reading/arrivals.h"
#include "service/session/session.h"

namespace dd {

/// Blocks until something arrives for the session's identity, or the time is up, and syncs meanwhile. An
/// agent hears of its issues and of decisions on its work; a person or an auditor hears of relays.
Result<Arrivals> waitForArrivals(Session &session, std::chrono::seconds timeout);

} // namespace dd

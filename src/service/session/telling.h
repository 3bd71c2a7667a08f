#pragma once

#include "reading/arrivals.h"
#include "service/session/session.h"

namespace dd {

/// Blocks until `feed` has something that the session's identity has not been told, or the time is up. What
/// it returns is marked as told. `beforeEachLook` is called about twenty times a second, and its failure ends
/// the wait.
Result<std::vector<Arrival>> awaitUntold(Session &session, std::chrono::seconds timeout,
                                         const std::function<ArrivalFeed()> &feed,
                                         const std::function<Result<>()> &beforeEachLook = {});

/// Returns a function that marks what the session's last wait told as untold again, for a reply that may not
/// have been received.
std::function<void()> undoOfLastTelling(Session &session);
/// Returns one that marks it as told once more, for when it has at last been dealt with.
std::function<void()> redoOfLastTelling(Session &session);

} // namespace dd

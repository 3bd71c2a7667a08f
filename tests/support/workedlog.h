#pragma once

#include "support/workscript.h"

namespace dd::testing {

/// Publishes the lines that playing the script would give, until `isEnough` is true of the numbers of plans
/// and events. It writes them directly, which is a thousand times quicker, and dates each plan by `timeOf`
/// that count of events. The team's machines then sync, and get the private notes that they would have.
/// Returns the folder with the branch's files.
QString forgeWork(World &world, const WorkTeam &team, unsigned seed,
                  const std::function<bool(int plans, int events)> &isEnough,
                  const std::function<std::int64_t(int events)> &timeOf);

} // namespace dd::testing

#pragma once

#include "runner/shift.h"

namespace dd {

/// A gatekeeper's or an auditor's side of the runner: starts the command with whatever `wait` would return
/// now. The arrivals count as told only once the command has succeeded, so a crash loses none.
Result<Turn> takeArrivals(Shift &shift);

} // namespace dd

#pragma once

#include "service/kits/gatekeeperplan.h"
#include "service/kits/kitfiles.h"

namespace dd {

/// The first arguments with which `deaddrop` stands in for a kit's start.sh and run.sh. The kit's folder
/// follows.
inline constexpr const char *StartKitFlag = "--start-kit", *RunKitFlag = "--run-kit";

/// The files that connect a gatekeeper's client to Deaddrop, and to nothing else.
KitFiles gatekeeperKit(const GatekeeperPlan &plan);

} // namespace dd

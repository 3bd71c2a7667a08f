#pragma once

#include "service/kits/kitfiles.h"
#include "service/kits/sandboxplan.h"

namespace dd {

/// The files that put one agent or auditor in a sandbox, but for its ticket and the program.
KitFiles agentKit(const SandboxPlan &plan);

} // namespace dd

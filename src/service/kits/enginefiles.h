#pragma once

#include "service/kits/kitfiles.h"
#include "service/kits/sandboxplan.h"

namespace dd {

KitFile openShellPolicy(const SandboxPlan &plan);
/// `start.sh`, and the engine's own files, for a sandbox that is given the files `inside`.
KitFiles engineFiles(const SandboxPlan &plan, const KitFiles &inside);

} // namespace dd

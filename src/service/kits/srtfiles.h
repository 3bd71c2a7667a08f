#pragma once

#include "service/kits/kitfiles.h"
#include "service/kits/sandboxplan.h"

namespace dd {

/// `start.sh` and the settings for Anthropic's sandbox-runtime. They name this machine's folders and
/// programs.
KitFiles srtFiles(const SandboxPlan &plan, const KitFiles &inside);

} // namespace dd

#pragma once

#include "reading/trustlevel.h"

#include <QString>

namespace dd {

/// What a model is told about working here, in its MCP session and in its kit. Under a runner it is started
/// for one order or one batch of arrivals, and must not wait for more.
QString instructionsFor(Role role, bool isUnderRunner);

} // namespace dd

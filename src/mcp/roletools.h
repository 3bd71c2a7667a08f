#pragma once

#include "mcp/toolset.h"
#include "service/session/session.h"

namespace dd {

/// Deaddrop's own tools, for the role that the identity has. With `requiredRole`, any other is refused.
Result<std::unique_ptr<ToolSet>> openRoleTools(SessionOptions options,
                                               const std::optional<Role> &requiredRole);

} // namespace dd

#pragma once

#include "mcp/toolset.h"
#include "service/session/session.h"

namespace dd {

/// Opens a session and returns Deaddrop's own MCP tools for the role that its identity has. Fails if the
/// identity is a person's, or if `requiredRole` is given and the identity has another.
Result<std::unique_ptr<ToolSet>> openRoleTools(SessionOptions options,
                                               const std::optional<Role> &requiredRole);

} // namespace dd

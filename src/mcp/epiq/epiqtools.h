#pragma once

#include "mcp/toolset.h"
#include "service/session/session.h"

namespace dd {

/// Epiq's tools with its arguments, envelope and identity variables, so that its agents work unchanged.
/// They show the shared board, so they are never given to a gatekeeper or a person.
Result<std::unique_ptr<ToolSet>> openEpiqTools(SessionOptions options, const QString &launchName);

} // namespace dd

#pragma once

#include "base/job.h"
#include "mcp/toolset.h"

#include <memory>

namespace dd {

/// Runs an MCP server on standard input and output until the input ends. It accepts both styles of the
/// protocol: an `initialize` handshake, or the version in each request. Calls run one at a time. The job
/// passed to `makeTools` counts as cancelled whenever the client has cancelled the running request.
Result<> serveMcp(const std::function<Result<std::unique_ptr<ToolSet>>(const Job &)> &makeTools);

} // namespace dd

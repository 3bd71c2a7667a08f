#pragma once

#include "base/job.h"
#include "mcp/toolset.h"

#include <memory>

namespace dd {

/// Speaks MCP on standard input and output until the input ends, in both eras of the protocol: after an
/// `initialize` handshake, or with the version in each request. Calls run one at a time.
/// The tools' job is cancelled along with the request that is running.
Result<> serveMcp(const std::function<Result<std::unique_ptr<ToolSet>>(const Job &)> &makeTools);

} // namespace dd

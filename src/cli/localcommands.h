#pragma once

#include "cli/commands.h"

/// The commands that only the command line has, and the generators of its reference pages.
namespace dd {

/// The commands that are not in the table of operations, such as `mcp`, `demo` and `completion`.
std::vector<CliCommand> localCommands();

/// Runs `deaddrop demo`.
Reply runDemo(const Invocation &invocation, const QJsonObject &arguments);
/// Generates docs/commands.md.
QString commandReference();
/// Generates docs/tools.md.
QString toolReference();
QString manPage();
/// A command's usage line, with its positional and required arguments.
QString usageOf(const CliCommand &command);
/// How the reference writes one argument, such as `REF` or `--lane LANE`.
QString spellingOf(const Param &param);

} // namespace dd

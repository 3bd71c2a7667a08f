#pragma once

#include "cli/commands.h"

namespace dd {

/// The commands that are no operation on an open project.
std::vector<CliCommand> localCommands();

Reply runDemo(const Invocation &invocation, const QJsonObject &arguments);
/// The Markdown reference of every command, as kept in the manual.
QString commandReference();

} // namespace dd

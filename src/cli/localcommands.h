#pragma once

#include "cli/commands.h"

namespace dd {

/// The commands that are no operation on an open project.
std::vector<CliCommand> localCommands();

Reply runDemo(const Invocation &invocation, const QJsonObject &arguments);
/// The Markdown reference of every command, as kept in the manual.
QString commandReference();
QString toolReference();
QString manPage();
/// A command with its required arguments, and one argument, as a manual spells them.
QString usageOf(const CliCommand &command);
QString spellingOf(const Param &param);

} // namespace dd

#pragma once

#include "operations/operation.h"
#include "service/session/session.h"

/// The table of the command line's commands, and the running of one.
namespace dd {

/// The options that every command takes: `-C`, `--as` and `--json`.
struct Invocation {
    SessionOptions session;
    bool json = false;
};

/// One command. Most wrap an operation, and the rest come from `localCommands`.
struct CliCommand {
    const char *name;
    const char *summary;
    std::vector<Param> params;
    /// Runs the command. It returns an undefined value if it has already printed its own output.
    std::function<Reply(const Invocation &, const QJsonObject &arguments)> run;
};

const std::vector<CliCommand> &allCommands();
/// The help text for the group of commands that start with `word`, such as "issue".
const char *groupSummary(std::string_view word);

/// Runs a command, prints its reply or its error, and returns the exit status.
int execute(const CliCommand &command, const Invocation &invocation, QJsonObject arguments);
/// Prints an error, and returns its exit status.
int reportError(const Error &error, bool json);

} // namespace dd

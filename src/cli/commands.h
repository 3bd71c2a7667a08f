#pragma once

#include "service/operation/operation.h"
#include "service/session/session.h"

namespace dd {

/// What the options before or after any command say.
struct Invocation {
    SessionOptions session;
    bool json = false;
};

/// An operation, or something that only the command line does.
struct CliCommand {
    const char *name;
    const char *summary;
    std::vector<Param> params;
    /// Returns an undefined value if it has written its own output.
    std::function<Reply(const Invocation &, const QJsonObject &arguments)> run;
};

const std::vector<CliCommand> &allCommands();
/// What the commands that start with `word` are about.
const char *groupSummary(std::string_view word);

/// Runs a command, prints its reply or its error, and returns the exit status.
int execute(const CliCommand &command, const Invocation &invocation, QJsonObject arguments);
int reportError(const Error &error, bool json);

} // namespace dd

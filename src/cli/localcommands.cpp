#include "cli/localcommands.h"

#include "cli/terminal.h"
#include "store/guard.h"

namespace dd {

namespace {

Reply printReference(const Invocation & /*unused*/, const QJsonObject & /*none*/)
{
    terminal::raw(commandReference());
    return QJsonValue(QJsonValue::Undefined);
}

Reply runGuardInstall(const Invocation & /*unused*/, const QJsonObject &arguments)
{
    const QString branch = arguments["branch"].toString(DefaultStateBranch);
    DD_TRY(const auto hook,
           installGuard(arguments["repository"].toString(), branch, QCoreApplication::applicationFilePath()));
    return QJsonObject{{"hook", hook}, {"branch", branch}};
}

Reply runGuardCheck(const Invocation & /*unused*/, const QJsonObject &arguments)
{
    DD_CHECK(checkPush(terminal::readInput(), arguments["branch"].toString(DefaultStateBranch)));
    return QJsonValue(QJsonValue::Undefined);
}

} // namespace

std::vector<CliCommand> localCommands()
{
    using enum Param::Type;
    using enum Param::Use;
    const Param branch{"branch", Word, Option, "The state branch (default: __epiq_state__)"};
    return {
        {"guard install",
         "Make a bare repository refuse forced pushes, deletion and lost lines on the state branch",
         {{"repository", Word, Required, "The bare repository, on the server"}, branch},
         runGuardInstall},
        {"guard check", "Check one push; the installed pre-receive hook runs this", {branch}, runGuardCheck},
        {"demo",
         "Build a demo project: a workflow repository, two code repositories and agents with two weeks of "
         "work",
         {{"dir", Word, Required, "A new or empty folder"},
          {"play", Flag, Option, "Then take an order and a report through the gate, step by step"}},
         runDemo},
        {"reference", "Print the reference of every command, as Markdown", {}, printReference},
    };
}

} // namespace dd

#include "cli/localcommands.h"

#include "cli/terminal.h"

namespace dd {

namespace {

Reply printReference(const Invocation & /*unused*/, const QJsonObject & /*none*/)
{
    terminal::raw(commandReference());
    return QJsonValue(QJsonValue::Undefined);
}

} // namespace

std::vector<CliCommand> localCommands()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"demo", "Build a demo project: a workflow repository, two code repositories and agents with two weeks of work",
         {{"dir", Word, Required, "A new or empty folder"},
          {"play", Flag, Option, "Then take an order and a report through the gate, step by step"}},
         runDemo},
        {"reference", "Print the reference of every command, as Markdown", {}, printReference},
    };
}

} // namespace dd

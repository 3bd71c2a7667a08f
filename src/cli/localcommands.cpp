#include "cli/localcommands.h"

#include "cli/completion.h"
#include "cli/terminal.h"
#include "mcp/epiq/epiqtools.h"
#include "mcp/roletools.h"
#include "mcp/server.h"
#include "service/sync/guarding.h"

namespace dd {

namespace {

Reply printReference(const Invocation & /*unused*/, const QJsonObject &arguments)
{
    const QString format = arguments["format"].toString();
    terminal::raw(format == "man" ? manPage() : format == "tools" ? toolReference() : commandReference());
    return QJsonValue(QJsonValue::Undefined);
}

Reply runGuardInstall(const Invocation & /*unused*/, const QJsonObject &arguments)
{
    const QString branch = arguments["branch"].toString(DefaultStateBranch);
    DD_TRY(const InstalledGuard guard,
           installGuardFor(arguments["repository"].toString(), branch,
                           QCoreApplication::applicationFilePath(), arguments["root"].toString()));
    QJsonObject reply{{"hook", guard.hook}, {"branch", branch}};
    if (guard.root.isEmpty())
        reply["warning"] = Msg::tr("The branch has no single root, so the guard will refuse every purge. "
                                   "Once it has one, install it again with --root.");
    else
        reply["root"] = guard.root;
    return reply;
}

Reply runGuardCheck(const Invocation & /*unused*/, const QJsonObject &arguments)
{
    DD_TRY(const QString updates, terminal::readInput());
    DD_CHECK(checkPushFor(updates, arguments["branch"].toString(DefaultStateBranch),
                          arguments["root"].toString()));
    return QJsonValue(QJsonValue::Undefined);
}

Reply printCompletionScript(const Invocation & /*unused*/, const QJsonObject &arguments)
{
    terminal::raw(completionScript(arguments["shell"].toString()));
    return QJsonValue(QJsonValue::Undefined);
}

Reply runMcpServer(const Invocation &invocation, const QJsonObject &arguments)
{
    const bool epiq = arguments["epiq"].toBool();
    if (epiq ? arguments.contains("role") : arguments.contains("name")) {
        return fail(
            arguments["role"] == "gatekeeper" ? ErrorCode::UsageByGatekeeper : ErrorCode::Usage,
            Msg::tr("Epiq's tools have no roles and are never for a gatekeeper, and only they take a NAME."));
    }
    DD_CHECK(serveMcp([&](const Job &job) {
        SessionOptions options = invocation.session;
        options.job = job;
        options.askPassphrase = {};
        if (epiq)
            return openEpiqTools(options, arguments["name"].toString());
        return openRoleTools(options,
                             arguments.contains("role")
                                 ? std::optional(roleNamed(arguments["role"].toString().toStdString()))
                                 : std::nullopt);
    }));
    return QJsonValue(QJsonValue::Undefined);
}

} // namespace

std::vector<CliCommand> localCommands()
{
    using enum Param::Type;
    using enum Param::Use;
    const Param branch{"branch", Word, Option, "The state branch (default: __epiq_state__)"};
    const Param root{"root", Word, Option, "The fingerprint of the root whose project's purges are honoured"};
    return {
        {"mcp",
         "Serve MCP on standard input and output, with the tools of the identity's role (default identity: "
         "agent)",
         {{"name", Word, Positional, "With --epiq: the name to write under"},
          {"role", Word, Option, "Refuse to start in any other role", "gatekeeper|auditor|agent"},
          {"epiq", Flag, Option, "Offer Epiq's tools instead of ours"}},
         runMcpServer},
        {"completion",
         "Print a script that completes commands, options and choices",
         {{"shell", Word, Required, "The shell", "bash|zsh|fish"}},
         printCompletionScript},
        {"guard install",
         "Make a bare repository refuse forced pushes, deletion and lost lines on the state branch",
         {{"repository", Word, Required, "The bare repository, on the server"}, branch, root},
         runGuardInstall},
        {"guard check",
         "Check one push; the installed pre-receive hook runs this",
         {branch, root},
         runGuardCheck},
        {"demo",
         "Build a demo project: a workflow repository, two code repositories and agents with two weeks of "
         "work",
         {{"dir", Word, Required, "A new or empty folder"},
          {"play", Flag, Option, "Then take an order and a report through the gate, step by step"}},
         runDemo},
        {"reference",
         "Print the reference of every command, as Markdown",
         {{"format", Word, Option, "Or that of the MCP tools, or a man page", "commands|tools|man"}},
         printReference},
    };
}

} // namespace dd

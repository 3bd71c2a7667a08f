#include "cli/localcommands.h"

#include "cli/backgroundprinter.h"
#include "cli/completion.h"
#include "cli/terminal.h"
#include "mcp/epiq/epiqtools.h"
#include "mcp/roletools.h"
#include "mcp/server.h"
#include "runner/runner.h"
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

Reply runWork(const Invocation &invocation, const QJsonObject &arguments)
{
    constexpr double UsualMinutes = 120;
    constexpr double MostMinutes = 1e6;
    const Args args(arguments);
    bool isNumber = true;
    const double minutes =
        args.has("time-limit") ? args.string("time-limit").toDouble(&isNumber) : UsualMinutes;
    const bool isInRange = minutes >= 0 && minutes <= MostMinutes;
    if (!isNumber || !isInRange)
        return fail(ErrorCode::Usage,
                    Msg::tr("The time limit is a number of minutes, such as 45 or 0.5, or 0 for none."));
    if (args.flag("attached"))
        platform::interruptAtEndOfInput();

    BackgroundPrinter printer;
    const RunnerOptions options{.command = args.strings("command"),
                                .once = args.flag("once"),
                                .timeLimit = std::chrono::ceil<std::chrono::milliseconds>(
                                    std::chrono::duration<double, std::ratio<60>>(minutes)),
                                .isPlain = args.flag("plain"),
                                .say = [&](const QString &text) { printer.say(text); },
                                // With --json, standard output holds the summary alone.
                                .print =
                                    [&](const QString &lines, platform::Stream stream) {
                                        printer.print(lines,
                                                      invocation.json ? platform::Stream::Errors : stream);
                                    }};
    DD_TRY(const RunnerSummary summary, runRunner(invocation.session, options));
    if (!invocation.json)
        return QJsonValue(QJsonValue::Undefined);
    return QJsonObject{{"taken", summary.taken}, {"failed", summary.failed}};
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
        {"work",
         "Wait for orders, or as a gatekeeper or auditor for arrivals, and start a command for each",
         {{"command", Words, Required,
           "After --, the program and its arguments. It reads the brief on standard input"},
          {"once", Flag, Option, "End after one order"},
          {"time-limit", Amount, Option, "Minutes for each order (default: 120; 0 for none)"},
          {"plain", Flag, Option, "Print what a client's JSON events say, in place of the events"},
          {"attached", Flag, Option, "End, as on Ctrl+C, when standard input closes"}},
         runWork},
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

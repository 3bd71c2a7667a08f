#include "service/kits/guardedstart.h"

#include "base/files.h"
#include "platform/programs.h"
#include "service/kits/kitfiles.h"

#include <QDir>
#include <QProcess>

namespace dd {

namespace {

constexpr const char *InKit = GuardedStart::KitMark;

GuardedStart startOfClaudeCode(const GatekeeperPlan &plan, bool isHeadless)
{
    GuardedStart start{.arguments = {"--tools", "", "--setting-sources", "", "--strict-mcp-config",
                                     "--mcp-config", "mcp.json", "--settings", "settings.json",
                                     "--disable-slash-commands", "--permission-mode", "dontAsk",
                                     "--append-system-prompt-file", "instructions.md"},
                       .variables = {{"CLAUDE_CODE_DISABLE_GIT_INSTRUCTIONS", "1"},
                                     {"CLAUDE_CODE_DISABLE_CLAUDE_MDS", "1"},
                                     {"CLAUDE_CODE_DISABLE_AUTO_MEMORY", "1"},
                                     {"CLAUDE_CODE_DISABLE_ATTACHMENTS", "1"},
                                     {"ENABLE_TOOL_SEARCH", "false"}}};
    if (!plan.modelUrl.isEmpty())
        start.variables["ANTHROPIC_BASE_URL"] = plan.modelUrl;
    if (isHeadless) {
        start.variables["CLAUDE_CODE_MAX_RETRIES"] = "3";
        start.arguments << "-p" << "--output-format" << "stream-json" << "--verbose";
    }
    return start;
}

GuardedStart startOfGeminiCli(const GatekeeperPlan &plan, bool isHeadless)
{
    // It reads files in its folder whatever its settings say. The empty .env ends its search of those above.
    GuardedStart start{.arguments = {"--extensions", "none", "--allowed-mcp-server-names", "deaddrop"},
                       .variables = {{"GEMINI_CLI_HOME", InKit},
                                     {"GEMINI_CLI_TRUST_WORKSPACE", "true"},
                                     {"GEMINI_SYSTEM_MD", InKit + QStringLiteral("/instructions.md")}},
                       .folder = "empty",
                       .emptied = ".gemini/.env"};
    if (!plan.modelUrl.isEmpty())
        start.variables["GOOGLE_GEMINI_BASE_URL"] = plan.modelUrl;
    if (isHeadless)
        start.arguments << "--output-format" << "stream-json";
    return start;
}

GuardedStart startOfOpencode(const GatekeeperPlan &plan, bool isHeadless)
{
    // From any folder but that of its configuration, it runs the plugins of the folders above.
    GuardedStart start{
        .arguments = {"--pure"},
        .usersFolders = {{"XDG_DATA_HOME", ".local/share"}},
        .variables = {{"XDG_CONFIG_HOME", InKit},
                      {"HOME", InKit},
                      {"OPENCODE_DISABLE_PROJECT_CONFIG", "1"},
                      {"OPENCODE_DISABLE_CLAUDE_CODE", "1"},
                      {"OPENCODE_DISABLE_EXTERNAL_SKILLS", "1"},
                      {"OPENCODE_DISABLE_MODELS_FETCH", "1"},
                      {"npm_config_offline", "true"}},
        .unset = {"OPENCODE_CONFIG", "OPENCODE_CONFIG_DIR", "OPENCODE_CONFIG_CONTENT", "OPENCODE_PERMISSION"},
        .folder = "opencode"};
    if (platform::IsWindows)
        start.variables["USERPROFILE"] = InKit;
    if (!plan.modelUrl.isEmpty())
        start.variables["ANTHROPIC_BASE_URL"] = plan.modelUrl + "/v1";
    if (isHeadless)
        start.arguments << "run" << "--format" << "json" << "--title" << "deaddrop";
    return start;
}

/// What follows the mark, if the value has one.
std::optional<QString> pathInKit(const QString &value)
{
    return value.startsWith(InKit) ? std::optional(value.mid(QByteArrayView(InKit).size())) : std::nullopt;
}

} // namespace

GuardedStart GuardedStart::of(const GatekeeperPlan &plan, bool isHeadless)
{
    const QString client = plan.client->name;
    GuardedStart start = client == "gemini"     ? startOfGeminiCli(plan, isHeadless)
                         : client == "opencode" ? startOfOpencode(plan, isHeadless)
                                                : startOfClaudeCode(plan, isHeadless);
    start.program = client;
    if (!plan.model.isEmpty())
        start.arguments << "--model" << plan.model;
    return start;
}

QStringList GuardedStart::shellLines() const
{
    QStringList lines;
    for (auto users = usersFolders.begin(); users != usersFolders.end(); ++users)
        lines << QStringLiteral(R"(export %1="${%1:-$HOME/%2}")").arg(users.key(), *users);
    for (auto variable = variables.begin(); variable != variables.end(); ++variable) {
        const std::optional<QString> path = pathInKit(*variable);
        lines << "export " + variable.key() + u'=' + (path ? "\"$kit" + *path + u'"' : shellWord(*variable));
    }
    if (!unset.isEmpty())
        lines << "unset " + unset.join(u' ');
    if (!emptied.isEmpty())
        lines << ": >" + emptied;
    if (!folder.isEmpty())
        lines << "mkdir -p " + folder << "cd ./" + folder;
    QStringList words{"exec", program};
    std::ranges::transform(arguments, std::back_inserter(words), shellWord);
    return lines << words.join(u' ') + " \"$@\"";
}

Result<int> GuardedStart::run(const QString &kit, const QStringList &moreArguments) const
{
    auto environment = QProcessEnvironment::systemEnvironment();
    for (auto users = usersFolders.begin(); users != usersFolders.end(); ++users)
        environment.insert(users.key(), platform::usersFolder(qPrintable(users.key()), qPrintable(*users)));
    for (auto variable = variables.begin(); variable != variables.end(); ++variable) {
        const std::optional<QString> path = pathInKit(*variable);
        environment.insert(variable.key(), path ? QDir::toNativeSeparators(kit + *path) : *variable);
    }
    for (const QString &name : unset)
        environment.remove(name);
    if (!emptied.isEmpty())
        DD_CHECK(writeUsersFile(kit + u'/' + emptied, {}));
    QDir().mkpath(kit + u'/' + folder);

    QProcess client;
    client.setProcessEnvironment(environment);
    client.setWorkingDirectory(kit + u'/' + folder);
    client.setProcessChannelMode(QProcess::ForwardedChannels);
    client.setInputChannelMode(QProcess::ForwardedInputChannel);
    // Ctrl+C is the client's to answer.
    platform::catchInterrupts();
    platform::start(client, program, arguments + moreArguments);
    if (!client.waitForStarted())
        return fail(ErrorCode::NoProgram,
                    Msg::tr("The command could not be started: %1.").arg(client.errorString()));
    client.waitForFinished(-1);
    return client.exitStatus() == QProcess::NormalExit ? client.exitCode() : 1;
}

} // namespace dd

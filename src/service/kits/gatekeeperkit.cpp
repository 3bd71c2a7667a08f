#include "service/kits/gatekeeperkit.h"

#include "platform/programs.h"
#include "service/agents/instructions.h"
#include "service/kits/guardedstart.h"

#include <QDir>
#include <QJsonArray>

namespace dd {

namespace {

constexpr int LongestWaitMs = 3'700'000;
constexpr const char *StartScript = platform::IsWindows ? "start.cmd" : "start.sh";

QStringList serverArguments(const GatekeeperPlan &plan)
{
    return {"-C", plan.repository, "--as", plan.name, "mcp", "--role", "gatekeeper"};
}

QJsonObject serverEntry(const GatekeeperPlan &plan, QJsonObject environment = {})
{
    environment["DEADDROP_HOME"] = plan.home;
    return {{"command", plan.program},
            {"args", QJsonArray::fromStringList(serverArguments(plan))},
            {"env", environment},
            {"timeout", LongestWaitMs}};
}

KitFiles forClaudeCode(const GatekeeperPlan &plan)
{
    const QJsonObject permissions{
        {"allow", QJsonArray{"mcp__deaddrop"}},
        {"deny", QJsonArray{"Bash", "PowerShell", "Read", "Write", "Edit", "NotebookEdit", "Glob", "Grep",
                            "WebFetch", "WebSearch", "Task", "Agent"}}};
    return {{"mcp.json", Msg::tr("The gatekeeper's MCP client entry. It refuses to start in any other role."),
             jsonText({{"mcpServers", QJsonObject{{"deaddrop", serverEntry(plan)}}}})},
            {"settings.json",
             Msg::tr("A second line of defence, in Claude Code's form. Alone it leaves other tools on, so "
                     "always start the client with %1.")
                 .arg(StartScript),
             jsonText({{"permissions", permissions}})}};
}

KitFiles forGeminiCli(const GatekeeperPlan &plan)
{
    QJsonObject server =
        serverEntry(plan, {{"SSH_AUTH_SOCK", "$SSH_AUTH_SOCK"}, {"SSL_CERT_FILE", "$SSL_CERT_FILE"}});
    server["trust"] = true;
    const QJsonObject off{{"enabled", false}};
    QJsonObject settings = unattendedGeminiSettings();
    settings["tools"] = QJsonObject{{"core", QJsonArray{"mcp_deaddrop_*"}}};
    settings["skills"] = off;
    settings["hooksConfig"] = off;
    settings["experimental"] = QJsonObject{{"enableAgents", false}};
    settings["context"] =
        QJsonObject{{"includeDirectoryTree", false}, {"memoryBoundaryMarkers", QJsonArray()}};
    settings["mcpServers"] = QJsonObject{{"deaddrop", server}};
    return {{".gemini/settings.json", Msg::tr("The client's settings, which turn every other tool off."),
             jsonText(settings)}};
}

KitFiles forOpencode(const GatekeeperPlan &plan)
{
    // The client is given the kit as its home, and Git still needs the real one.
    QJsonObject environment{{"DEADDROP_HOME", plan.home},
                            {"HOME", QDir::homePath()},
                            {"XDG_CONFIG_HOME", platform::usersFolder("XDG_CONFIG_HOME", ".config")}};
    if (platform::IsWindows)
        environment["USERPROFILE"] = QDir::toNativeSeparators(QDir::homePath());
    const QJsonObject server{
        {"type", "local"},
        {"command", QJsonArray::fromStringList(QStringList{plan.program} + serverArguments(plan))},
        {"environment", environment},
        {"timeout", LongestWaitMs}};
    QJsonObject agents{
        {"gatekeeper", QJsonObject{{"mode", "primary"}, {"prompt", "{file:../instructions.md}"}}}};
    for (const char *builtIn : {"build", "plan", "general", "explore"})
        agents[builtIn] = QJsonObject{{"disable", true}};
    // The last rule that matches counts, and keys are written in order.
    const QJsonObject permission{{"*", "deny"}, {"deaddrop_*", "allow"}};
    // Left to choose, it takes a GITHUB_TOKEN that it finds to another service.
    const QString provider = plan.model.contains(u'/') ? plan.model.section(u'/', 0, 0) : "anthropic";
    return {{"opencode/opencode.json", Msg::tr("The client's settings, which turn every other tool off."),
             jsonText({{"autoupdate", false},
                       {"share", "disabled"},
                       {"permission", permission},
                       {"default_agent", "gatekeeper"},
                       {"enabled_providers", QJsonArray{provider}},
                       {"agent", agents},
                       {"mcp", QJsonObject{{"deaddrop", server}}}})}};
}

/// cmd.exe may misread a path outside ASCII, and then finds the program on the PATH, where the installer put
/// it.
QString batchFileFor(const GatekeeperPlan &plan, const char *flag)
{
    return QStringLiteral("@echo off\r\nsetlocal DisableDelayedExpansion\r\n"
                          "set NoDefaultCurrentDirectoryInExePath=1\r\nset \"PATH=%1;%PATH%\"\r\n"
                          "deaddrop.exe %2 \"%~dp0.\" %*\r\n")
        .arg(QDir::toNativeSeparators(QFileInfo(plan.program).path()).replace(u'%', "%%"), flag);
}

QString startScriptFor(const GatekeeperPlan &plan)
{
    if (platform::IsWindows)
        return batchFileFor(plan, StartKitFlag);
    return scriptWith("gatekeeper", {})
        .arg(GuardedStart::of(plan, true).shellLines().join("\n    "),
             GuardedStart::of(plan, false).shellLines().join(u'\n'));
}

QString runScriptFor(const GatekeeperPlan &plan)
{
    return platform::IsWindows ? batchFileFor(plan, RunKitFlag)
                               : scriptWith("gatekeeperrun", {{"NAME", plan.name},
                                                              {"CLIENT", plan.client->name},
                                                              {"PROGRAM", plan.program},
                                                              {"REPOSITORY", plan.repository},
                                                              {"KEYS", plan.home}});
}

} // namespace

KitFiles gatekeeperKit(const GatekeeperPlan &plan)
{
    const QString client = plan.client->name;
    KitFiles files = client == "gemini"     ? forGeminiCli(plan)
                     : client == "opencode" ? forOpencode(plan)
                                            : forClaudeCode(plan);
    files.push_back(
        {StartScript,
         Msg::tr(
             "The guard. It starts the client outside any repository, with no built-in tools, and without "
             "reading Git history, instruction files, settings or hooks."),
         startScriptFor(plan)});
    files.push_back(
        {"instructions.md",
         Msg::tr("The gatekeeper's instructions, which %1 passes on. Add your own here.").arg(StartScript),
         instructionsFor(Role::Gatekeeper, false) + u'\n'});
    files.push_back(
        {platform::IsWindows ? "run.cmd" : "run.sh",
         Msg::tr(
             "Runs the gatekeeper unattended: it starts the client whenever something has been approved."),
         runScriptFor(plan)});
    if (platform::IsWindows)
        files.push_back(
            {GatekeeperPlan::FileName, Msg::tr("What those two scripts start."), jsonText(plan.toJson())});
    return files;
}

} // namespace dd

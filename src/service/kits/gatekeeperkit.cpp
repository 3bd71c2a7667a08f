#include "service/kits/gatekeeperkit.h"

#include "service/agents/instructions.h"

#include <QDir>
#include <QJsonArray>

namespace dd {

namespace {

constexpr int LongestWaitMs = 3'700'000;

QStringList serverArguments(const GatekeeperPlan &plan)
{
    return {"-C", plan.repository, "--as", plan.name, "mcp", "--role", "gatekeeper"};
}

QJsonObject serverEntry(const GatekeeperPlan &plan, QJsonObject environment = {})
{
    environment["DEADDROP_HOME"] = plan.home;
    return {{"command", ownProgram()},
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
                     "always start the client with start.sh."),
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
    const QJsonObject environment{
        {"DEADDROP_HOME", plan.home},
        {"HOME", QDir::homePath()},
        {"XDG_CONFIG_HOME", qEnvironmentVariable("XDG_CONFIG_HOME", QDir::homePath() + "/.config")}};
    const QJsonObject server{
        {"type", "local"},
        {"command", QJsonArray::fromStringList(QStringList{ownProgram()} + serverArguments(plan))},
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

} // namespace

KitFiles gatekeeperKit(const GatekeeperPlan &plan)
{
    const QString client = plan.client->name;
    KitFiles files = client == "gemini"     ? forGeminiCli(plan)
                     : client == "opencode" ? forOpencode(plan)
                                            : forClaudeCode(plan);
    files.push_back(
        {"start.sh",
         Msg::tr(
             "The guard. It starts the client outside any repository, with no built-in tools, and without "
             "reading Git history, instruction files, settings or hooks."),
         scriptWith("gatekeeper",
                    {{"CLIENT", client}, {"MODEL", plan.model}, {"MODEL_URL", plan.modelUrl}})});
    files.push_back({"instructions.md",
                     Msg::tr("The gatekeeper's instructions, which start.sh passes on. Add your own here."),
                     instructionsFor(Role::Gatekeeper, false) + u'\n'});
    files.push_back(
        {"run.sh",
         Msg::tr(
             "Runs the gatekeeper unattended: it starts the client whenever something has been approved."),
         scriptWith("gatekeeperrun", {{"NAME", plan.name},
                                      {"CLIENT", client},
                                      {"PROGRAM", ownProgram()},
                                      {"REPOSITORY", plan.repository},
                                      {"KEYS", plan.home}})});
    return files;
}

} // namespace dd

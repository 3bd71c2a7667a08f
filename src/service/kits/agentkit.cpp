#include "service/kits/agentkit.h"

#include "base/text.h"
#include "service/agents/instructions.h"
#include "service/kits/enginefiles.h"

#include <QJsonArray>
#include <QUrl>

namespace dd {

namespace {

/// It names no path and no variable that a client would have to expand, so every client can use it.
constexpr const char *ServerCommand = R"(exec "$HOME/.deaddrop-kit/mcp")";
constexpr int LongestCallMs = 3'700'000;

QString credentialsOf(const SandboxPlan &plan)
{
    QString lines = "# Each token is offered to its own host only. In a sandbox that masks it, the variable "
                    "holds a stand-in.";
    for (const auto &[host, variable] : plan.tokens) {
        lines += QStringLiteral(R"sh(
git config --global credential.<origin>.helper '!f() { if test "$1" = get; then printf "username=x-access-token\npassword=%s\n" "$<variable>"; fi; }; f'
[ -z "${<variable>_BASIC:-}" ] || git config --global --replace-all http.<origin>/.extraHeader "Authorization: Basic $<variable>_BASIC")sh")
                     .replace("<origin>", host.origin)
                     .replace("<variable>", variable);
    }
    return lines;
}

QString setupOf(const SandboxPlan &plan)
{
    QStringList repositories;
    for (const SandboxPlan::Repository &repository : plan.code)
        repositories << repository.folder + u'=' + repository.address.url();
    return scriptWith(
               "setup",
               {{"NAME", plan.name},
                {"EMAIL", QUrl::toPercentEncoding(plan.name.toLower()).replace('%', "") + "@agents.invalid"},
                {"ROLE", qs(nameOf(plan.role))},
                {"ROOT", plan.root},
                {"PROJECT", plan.projectFile.simplified()},
                {"WORKFLOW", plan.workflow.address.url()},
                {"REPOSITORIES", repositories.join(u' ')},
                {"KEPT_VARIABLES",
                 plan.tokenVariables() +
                     " PATH DEADDROP_HOME XDG_DATA_HOME SANDBOX_RUNTIME GIT_SSL_CAINFO SSL_CERT_FILE "
                     "CURL_CA_BUNDLE "
                     "HTTP_PROXY HTTPS_PROXY ALL_PROXY NO_PROXY http_proxy https_proxy all_proxy no_proxy"}})
        .replace("\n# @credentials\n", u'\n' + credentialsOf(plan) + u'\n');
}

QString repositoriesInWords(const SandboxPlan &plan)
{
    if (plan.code.empty())
        return {};
    QString words = "\n## Code\n\nThese repositories are cloned in `~/work`. Fetch before you start, work on "
                    "a new branch "
                    "named after the order's ref, and push that branch.\n\n";
    for (const SandboxPlan::Repository &repository : plan.code)
        words +=
            QStringLiteral("- `%1`%2\n").arg(repository.folder, repository.mayPush ? "" : " (read only)");
    return words;
}

QString codexEntry(const SandboxPlan &plan)
{
    QString server =
        QStringLiteral("[mcp_servers.deaddrop]\ncommand = \"sh\"\nargs = [\"-c\", '%1']\nrequired = true\n"
                       "tool_timeout_sec = %2\nenv_vars = [\"DEADDROP_ISSUE\", \"DEADDROP_RUNNER\"]\n")
            .arg(ServerCommand)
            .arg(LongestCallMs / 1000);
    if (!plan.client)
        return server;
    return QStringLiteral("model_provider = \"deaddrop\"\ncheck_for_update_on_startup = false\nweb_search = "
                          "\"disabled\"\n"
                          "analytics.enabled = false\nfeatures.plugins = false\nfeatures.apps = false\n"
                          "features.unbounded_connection_retries = false\n\n[model_providers.deaddrop]\nname "
                          "= \"deaddrop\"\n"
                          "base_url = \"%1/v1\"\nenv_key = \"%2\"\n\n")
               .arg(plan.modelAddress.url(), plan.client->keyVariable) +
           server;
}

/// In the order of `allClients`.
KitFiles clientEntries(const SandboxPlan &plan)
{
    const QJsonObject servers{{"deaddrop", QJsonObject{{"command", "sh"},
                                                       {"args", QJsonArray{"-c", ServerCommand}},
                                                       {"timeout", LongestCallMs}}}};
    QJsonObject gemini = plan.client ? unattendedGeminiSettings() : QJsonObject();
    gemini["mcpServers"] = servers;
    QJsonObject opencode = plan.client ? QJsonObject{{"autoupdate", false},
                                                     {"share", "disabled"},
                                                     {"permission", "allow"},
                                                     {"enabled_providers", QJsonArray{"anthropic"}}}
                                       : QJsonObject();
    opencode["mcp"] = QJsonObject{{"deaddrop", QJsonObject{{"type", "local"},
                                                           {"command", QJsonArray{"sh", "-c", ServerCommand}},
                                                           {"timeout", LongestCallMs}}}};
    return {{"mcp.json", Msg::tr("The MCP entry for Claude Code, and for most other clients."),
             jsonText({{"mcpServers", servers}})},
            {"codex.toml", Msg::tr("The MCP entry for Codex's config.toml."), codexEntry(plan)},
            {"gemini.json", Msg::tr("The MCP entry for Gemini CLI's settings.json."), jsonText(gemini)},
            {"opencode.json", Msg::tr("The MCP entry for opencode."), jsonText(opencode)}};
}

QString unproxiedHosts(const SandboxPlan &plan)
{
    QStringList hosts{"localhost", "127.0.0.1"};
    hosts.removeAll(plan.modelAddress.host);
    for (const SandboxPlan::Repository &repository : plan.repositories())
        hosts.removeAll(repository.address.host);
    return hosts.join(u',');
}

} // namespace

KitFiles agentKit(const SandboxPlan &plan)
{
    const KitFiles entries = clientEntries(plan);
    const KitFile setup{"setup.sh",
                        Msg::tr("Run it in the sandbox. It sets up Git, clones the code and joins: with "
                                "DEADDROP_TICKET at once, and otherwise by asking."),
                        setupOf(plan)};
    if (!plan.client) {
        KitFiles files{openShellPolicy(plan),
                       setup,
                       entries.front(),
                       {"instructions.md", Msg::tr("Add this to the agent's own instructions."),
                        instructionsFor(plan.role, false) + u'\n' + repositoriesInWords(plan)}};
        files.insert(files.end(), entries.begin() + 1, entries.end());
        return files;
    }

    const KitFiles inside{
        {"run.sh", Msg::tr("What the sandbox runs: the set-up, and then the runner."),
         scriptWith(
             "run",
             {{"NAME", plan.name}, {"CLIENT", plan.client->name}, {"UNPROXIED", unproxiedHosts(plan)}})},
        setup,
        {"client.sh", Msg::tr("What the runner starts for each order."),
         scriptWith(
             "client",
             {{"CLIENT", plan.client->name}, {"MODEL", plan.model}, {"MODEL_URL", plan.modelAddress.url()}})},
        entries.at(static_cast<std::size_t>(plan.client - allClients().data())),
        {"instructions.md", Msg::tr("It follows each prompt. Add your own instructions here."),
         repositoriesInWords(plan)}};
    KitFiles files = engineFiles(plan, inside);
    files.insert(files.end(), inside.begin(), inside.end());
    return files;
}

} // namespace dd

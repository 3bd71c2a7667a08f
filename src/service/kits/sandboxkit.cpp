#include "service/kits/sandboxkit.h"

#include "base/credentials.h"
#include "base/text.h"
#include "git/remote.h"
#include "service/agents/instructions.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <map>

namespace dd {

namespace {

constexpr const char *SandboxClone = "/sandbox/workflow";

constexpr const char *StartScript = R"sh(#!/bin/sh
set -e
cd -P "$(dirname "$0")"
if git rev-parse --git-dir >/dev/null 2>&1; then
    echo "Move this kit out of the Git repository, or the client would read what agents push there." >&2
    exit 1
fi
export CLAUDE_CODE_DISABLE_GIT_INSTRUCTIONS=1 CLAUDE_CODE_DISABLE_CLAUDE_MDS=1
exec claude --tools '' --setting-sources '' --strict-mcp-config --mcp-config mcp.json --settings settings.json \
    --append-system-prompt "$(cat instructions.md)" "$@"
)sh";

struct Endpoint {
    QString scheme, host;
    int port = 0;

    auto order() const { return std::tie(host, port); }
    bool operator<(const Endpoint &other) const { return order() < other.order(); }
};

struct GitAddress {
    Endpoint endpoint;
    QString origin, path;
};

/// The path is kept exactly as written, since that is what Git will ask for, and may hold no glob character.
Result<GitAddress> parseAddress(const QString &url)
{
    static const QRegularExpression form(
        R"(^((https?)://([A-Za-z0-9][A-Za-z0-9.-]*)(?::(\d{1,5}))?)((?:/(?!\.\.?(?:/|\z))[\w.~+@-]+)+)/?\z)");
    const auto match = form.match(url);
    if (!match.hasMatch()) {
        return fail(
            ErrorCode::BadUrl,
            Msg::tr("A sandbox policy cannot be limited to “%1”.")
                .arg(shortened(withoutCredentials(url), 100)),
            Msg::tr("Give the repository's plain https address, with no user name, password or wildcard."));
    }
    const int usual = match.captured(2) == "https" ? 443 : 80;
    return GitAddress{{match.captured(2), match.captured(3).toLower(),
                       match.hasCaptured(4) ? match.captured(4).toInt() : usual},
                      match.captured(1),
                      match.captured(5)};
}

QString rulesFor(const QString &path, bool push)
{
    QString rules = QStringLiteral("          # %1: %2\n").arg(path, push ? "read and push" : "read");
    for (const QString service : {"git-upload-pack", "git-receive-pack"}) {
        if (push || service == "git-upload-pack") {
            rules +=
                QStringLiteral(
                    "          - allow: {method: GET, path: \"%1/info/refs\", query: {service: \"%2\"}}\n"
                    "          - allow: {method: POST, path: \"%1/%2\"}\n")
                    .arg(path, service);
        }
    }
    return rules;
}

QString policyOf(const std::map<Endpoint, QString> &rules, const Endpoint &workflow, const QString &provider)
{
    QString policy = "# Git may reach these repositories and nothing else. The agent's model needs a rule or "
                     "provider of its own.\n"
                     "version: 1\n"
                     "filesystem_policy:\n"
                     "  include_workdir: true\n"
                     "  read_only: [/usr, /lib, /etc, /proc, /dev/urandom]\n"
                     "  read_write: [/sandbox, /tmp, /dev/null]\n"
                     "landlock:\n"
                     "  compatibility: best_effort\n"
                     "network_policies:\n"
                     "  git_repositories:\n"
                     "    name: git-repositories\n"
                     "    endpoints:\n";
    for (const auto &[endpoint, lines] : rules) {
        policy += QStringLiteral("      - host: \"%1\"\n        port: %2\n        protocol: rest\n        "
                                 "enforcement: enforce\n")
                      .arg(endpoint.host)
                      .arg(endpoint.port);
        if (!provider.isEmpty() && endpoint.order() == workflow.order())
            policy +=
                QStringLiteral("        credential_binding:\n          provider: \"%1\"\n").arg(provider);
        policy += "        rules:\n" + lines;
    }
    return policy + "    binaries:\n      - path: /usr/bin/git\n";
}

QString clientEntry(const QString &program, const QStringList &arguments, const QJsonObject &environment)
{
    const QJsonObject server{
        {"command", program}, {"args", QJsonArray::fromStringList(arguments)}, {"env", environment}};
    return QString::fromUtf8(
        QJsonDocument(QJsonObject{{"mcpServers", QJsonObject{{"deaddrop", server}}}}).toJson());
}

/// Some clients start a server with almost no environment.
QJsonObject forwarded(const QStringList &more)
{
    QJsonObject environment;
    for (const QString &name :
         more + QStringList{"PATH", "HOME", "GIT_SSL_CAINFO", "SSL_CERT_FILE", "CURL_CA_BUNDLE", "HTTP_PROXY",
                            "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY", "http_proxy", "https_proxy", "no_proxy"})
        environment[name] = "${" + name + ":-}";
    return environment;
}

QString shellWord(const QString &word)
{
    static const QRegularExpression plain(R"(^[\w./:@-]+\z)");
    return plain.match(word).hasMatch() ? word : u'\'' + QString(word).replace(u'\'', "'\\''") + u'\'';
}

} // namespace

Result<std::vector<KitFile>> agentKit(const SandboxPlan &plan)
{
    static const QRegularExpression variableForm("^[A-Za-z_]\\w*\\z");
    static const QRegularExpression providerForm("^[\\w.-]*\\z");
    if (!variableForm.match(plan.tokenVariable).hasMatch() || !providerForm.match(plan.provider).hasMatch())
        return fail(
            ErrorCode::Usage,
            Msg::tr(
                "The token's variable and the provider are plain names, such as GITHUB_TOKEN and acme-git."));

    std::map<Endpoint, QString> rules;
    DD_TRY(const auto workflow, parseAddress(plan.workflowUrl));
    QStringList seen;
    const QStringList pushed = QStringList{plan.workflowUrl} + plan.pushTo;
    for (const QString &url : pushed + plan.readFrom) {
        DD_TRY(const auto address, parseAddress(url));
        if (!seen.contains(address.origin + address.path))
            rules[address.endpoint] += rulesFor(address.path, pushed.contains(url));
        seen << address.origin + address.path;
    }

    QString setup = "#!/bin/sh\nset -e\n# The variable holds a placeholder. The proxy swaps in the token, "
                    "which never enters the sandbox.\n# It is offered to the workflow's host only. Another "
                    "host needs a helper and a token of its own.\n";
    setup +=
        QStringLiteral(
            R"(git config --global credential.%1.helper '!f() { if test "$1" = get; then printf "username=x-access-token\npassword=%s\n" "$%2"; fi; }; f')")
            .replace("%1", workflow.origin)
            .replace("%2", plan.tokenVariable) +
        u'\n';
    setup += QStringLiteral("git clone %1 %2\ndeaddrop -C %2 --as %3 join --root %4\n")
                 .arg(seen.front(), SandboxClone, shellWord(plan.name), plan.root);
    return std::vector<KitFile>{
        {"policy.yaml",
         Msg::tr("For “openshell sandbox create --policy”. It has not been loaded into OpenShell itself, so "
                 "check it there."),
         policyOf(rules, workflow.endpoint, plan.provider)},
        {"setup.sh", Msg::tr("Run once in the sandbox. Then enrol the key that it prints."), setup},
        {"mcp.json", Msg::tr("The agent's MCP client entry."),
         clientEntry("deaddrop", {"-C", SandboxClone, "--as", plan.name, "mcp"},
                     forwarded({plan.tokenVariable}))},
        {"instructions.md", Msg::tr("Add this to the agent's own instructions."),
         instructionsFor(Role::Agent, false) + u'\n'},
    };
}

std::vector<KitFile> gatekeeperKit(const QString &name, const QString &program, const QString &repository,
                                   const QString &home)
{
    QJsonObject environment = forwarded({"SSH_AUTH_SOCK"});
    environment["DEADDROP_HOME"] = home;
    const QJsonObject permissions{
        {"allow", QJsonArray{"mcp__deaddrop"}},
        {"deny", QJsonArray{"Bash", "PowerShell", "Read", "Write", "Edit", "NotebookEdit", "Glob", "Grep",
                            "WebFetch", "WebSearch", "Task", "Agent"}}};
    return {
        {"mcp.json", Msg::tr("The gatekeeper's MCP client entry. It refuses to start in any other role."),
         clientEntry(program, {"-C", repository, "--as", name, "mcp", "--role", "gatekeeper"}, environment)},
        {"settings.json",
         Msg::tr("A second line of defence, in Claude Code's form. Alone it leaves other tools on, so always "
                 "start "
                 "the client with start.sh."),
         QString::fromUtf8(QJsonDocument(QJsonObject{{"permissions", permissions}}).toJson())},
        {"start.sh",
         Msg::tr(
             "The guard. It starts the client outside any repository, with no built-in tools, and without "
             "reading Git history, instruction files, settings or hooks."),
         StartScript},
        {"instructions.md",
         Msg::tr("The gatekeeper's instructions, which start.sh passes on. Add your own here."),
         instructionsFor(Role::Gatekeeper, false) + u'\n'},
    };
}

} // namespace dd

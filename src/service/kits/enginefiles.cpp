#include "service/kits/enginefiles.h"

#include "base/digest.h"
#include "base/text.h"
#include "service/kits/srtfiles.h"

namespace dd {

namespace {

QString rulesFor(const SandboxPlan::Repository &repository)
{
    const QString &path = repository.address.path;
    QString rules =
        QStringLiteral("          # %1: %2\n").arg(path, repository.mayPush ? "read and push" : "read");
    for (const QString service : {"git-upload-pack", "git-receive-pack"}) {
        if (repository.mayPush || service == "git-upload-pack") {
            rules +=
                QStringLiteral(
                    "          - allow: {method: GET, path: \"%1/info/refs\", query: {service: \"%2\"}}\n"
                    "          - allow: {method: POST, path: \"%1/%2\"}\n")
                    .arg(path, service);
        }
    }
    return rules;
}

QString containerfileOf(const SandboxPlan &plan, const KitFiles &inside)
{
    QStringList names;
    std::ranges::transform(inside, std::back_inserter(names), &KitFile::name);
    // OpenShell wants a user called sandbox, and the ip program.
    return QStringLiteral(
               "# Add the tools that the agent's work needs.\n"
               "FROM node:22-slim\n"
               "RUN apt-get update && apt-get install --yes --no-install-recommends git ca-certificates "
               "ripgrep iproute2 \\\n"
               "    && rm -rf /var/lib/apt/lists/* && useradd --create-home --home-dir /sandbox sandbox\n"
               "RUN npm install --global %1@%2\n"
               "COPY program /opt/kit/program\n"
               "COPY %3 /opt/kit/\n"
               "RUN chmod -R a+rX /opt/kit && chmod a+x /opt/kit/program/deaddrop\n"
               "USER sandbox\n"
               "WORKDIR /sandbox\n"
               "ENV DEADDROP_SANDBOXED=1\n"
               "CMD [\"sh\", \"/opt/kit/run.sh\"]\n")
        .arg(plan.client->package, plan.client->version, names.join(u' '));
}

} // namespace

KitFile openShellPolicy(const SandboxPlan &plan)
{
    std::map<std::pair<QString, int>, QString> rules;
    for (const SandboxPlan::Repository &repository : plan.repositories())
        rules[{repository.address.host, repository.address.port}] += rulesFor(repository);

    QString policy = "# Git may reach these repositories and nothing else. The agent's model needs a rule or "
                     "provider of its own.\n"
                     "version: 1\n"
                     "filesystem_policy:\n"
                     "  include_workdir: true\n"
                     "  read_only: [/usr, /lib, /etc, /opt, /proc, /dev/urandom]\n"
                     "  read_write: [/tmp, /dev/null]\n"
                     "landlock:\n"
                     "  compatibility: best_effort\n"
                     "network_policies:\n"
                     "  git_repositories:\n"
                     "    name: git-repositories\n"
                     "    endpoints:\n";
    for (const auto &[endpoint, lines] : rules) {
        policy += QStringLiteral("      - host: \"%1\"\n        port: %2\n        protocol: rest\n        "
                                 "enforcement: enforce\n")
                      .arg(endpoint.first)
                      .arg(endpoint.second);
        if (!plan.provider.isEmpty() &&
            endpoint == std::pair(plan.workflow.address.host, plan.workflow.address.port))
            policy += QStringLiteral("        credential_binding:\n          provider: \"%1\"\n")
                          .arg(plan.provider);
        policy += "        rules:\n" + lines;
    }
    return {"policy.yaml",
            Msg::tr("For “openshell sandbox create --policy”. It has not been loaded into OpenShell itself, "
                    "so check it there."),
            policy + "    binaries:\n      - path: /usr/bin/git\n      - path: /usr/local/bin/git\n"};
}

KitFiles engineFiles(const SandboxPlan &plan, const KitFiles &inside)
{
    if (plan.engine == Engine::SandboxRuntime)
        return srtFiles(plan, inside);
    const bool isOpenShell = plan.engine == Engine::OpenShell;
    KitFiles files{
        {"start.sh",
         isOpenShell ? Msg::tr("Run this. It builds the image and starts the agent in OpenShell. Add "
                               "--provider with the model's provider.")
                     : Msg::tr("Run this, with %1 and %2 set. It builds the image and starts the agent. A "
                               "container has the real keys and the whole network.")
                           .arg(plan.tokens.front().variable, plan.client->keyVariable),
         scriptWith(
             "image",
             {{"ENGINE", nameOf(plan.engine)},
              {"IMAGE",
               "deaddrop-" + qs(toHex(digestOf((plan.projectFile + plan.name).toStdString()))).left(12)},
              {"PROVIDER", plan.provider},
              {"KEY_VARIABLE", plan.client->keyVariable},
              {"TOKEN_VARIABLES", plan.tokenVariables()}})},
        {"Containerfile", Msg::tr("The sandbox's image. It holds no secret."),
         containerfileOf(plan, inside)}};
    if (isOpenShell)
        files.push_back(openShellPolicy(plan));
    return files;
}

} // namespace dd

#include "service/kits/srtfiles.h"

#include "platform/programs.h"

#include <QDir>
#include <QJsonArray>

namespace dd {

namespace {

QJsonArray literalPaths(QStringList paths)
{
    paths.removeDuplicates();
    QJsonArray entries;
    for (const QString &path : paths)
        entries << QJsonObject{{"path", path}, {"literal", true}};
    return entries;
}

bool isWithin(const QString &path, const QString &folder)
{
    return QString(path + u'/').startsWith(folder.endsWith(u'/') ? folder : folder + u'/');
}

QStringList programsFor(const SandboxPlan &plan)
{
    QStringList programs{platform::ownProgram()};
    for (const QString &name : programsOfSandboxRuntime() + QStringList{plan.client->name})
        programs << findProgram(name);
    programs.removeAll(QString());
    return programs;
}

/// What must stay readable for programs that are installed in a hidden folder, such as the user's home: their
/// own folders, their libraries, and their packages. None of it may lead to what is hidden.
QStringList foldersOfPrograms(const SandboxPlan &plan, const QStringList &hidden)
{
    QStringList paths;
    for (const QString &program : programsFor(plan)) {
        const QString real = QFileInfo(program).canonicalFilePath();
        paths << real << QFileInfo(program).canonicalPath()
              << QFileInfo(QFileInfo(program).path()).canonicalFilePath()
              << QFileInfo(QFileInfo(real).path() + "/../lib").canonicalFilePath();
        if (const qsizetype packages = real.indexOf("/node_modules/"); packages > 0)
            paths << real.left(packages) + "/node_modules";
    }
    paths.removeIf([&](const QString &path) {
        return path.isEmpty() ||
               std::ranges::any_of(hidden, [&](const QString &folder) { return isWithin(folder, path); }) ||
               std::ranges::none_of(hidden, [&](const QString &folder) { return isWithin(path, folder); });
    });
    return paths;
}

QJsonObject filesystemOf(const SandboxPlan &plan, const KitFiles &inside)
{
    const QStringList hidden = plan.hidden + QStringList{plan.folder, "/tmp", "/var/tmp", "/run/user"};
    // File by file, since a readable folder above the workspace would make that read-only.
    QStringList readable = foldersOfPrograms(plan, hidden) << plan.folder + "/ticket";
    for (const KitFile &file : inside)
        readable << plan.folder + u'/' + file.name;
    // Every sandbox is given /tmp/claude if that exists, and hiding /tmp hides the proxy's socket.
    return {{"denyRead", literalPaths(hidden) << "/tmp/claude/*"},
            {"allowRead", literalPaths(readable) << "./claude-http-*.sock"},
            {"allowWrite", literalPaths({plan.folder + "/workspace"})},
            {"denyWrite", QJsonArray{"/tmp/claude", "/private/tmp/claude"}}};
}

QJsonObject networkOf(const SandboxPlan &plan)
{
    QStringList hosts{plan.modelAddress.hostAndPort()};
    QJsonArray reads;
    QJsonArray writes;
    for (const auto &[address, mayPush, folder] : plan.repositories()) {
        const QString repository = address.hostAndPort() + address.path;
        hosts << address.hostAndPort();
        reads << repository + "/info/refs";
        writes << repository + "/git-upload-pack";
        if (mayPush)
            writes << repository + "/git-receive-pack";
    }
    hosts.removeDuplicates();
    return {{"allowedDomains", QJsonArray::fromStringList(hosts)},
            {"deniedDomains", QJsonArray()},
            {"tlsTerminate", QJsonObject()},
            {"allowRead", reads},
            {"allowWrite", writes}};
}

QJsonObject masksOf(const SandboxPlan &plan)
{
    std::vector<SandboxPlan::Token> secrets = plan.tokens;
    for (SandboxPlan::Token &token : secrets)
        token.variable += "_BASIC";
    secrets.push_back({plan.modelAddress, plan.client->keyVariable});
    QJsonArray masks;
    for (const auto &[address, variable] : secrets)
        masks << QJsonObject{{"name", variable}, {"mode", "mask"}, {"injectHosts", QJsonArray{address.host}}};
    return {{"envVars", masks}, {"allowPlaintextInject", std::ranges::any_of(secrets, [](const auto &secret) {
                                     return secret.host.scheme == "http";
                                 })}};
}

} // namespace

KitFiles srtFiles(const SandboxPlan &plan, const KitFiles &inside)
{
    QStringList folders;
    for (const QString &program : programsFor(plan))
        folders << QFileInfo(QFileInfo(program).path()).canonicalFilePath();
    folders.removeDuplicates();
    return {{"start.sh",
             Msg::tr("Run this, with %1 and %2 set. It starts the agent in sandbox-runtime, which is given "
                     "stand-ins for both.")
                 .arg(plan.tokens.front().variable, plan.client->keyVariable),
             scriptWith("srt", {{"KIT", plan.folder},
                                {"PROGRAM_PATH", folders.join(u':')},
                                {"KEY_VARIABLE", plan.client->keyVariable},
                                {"TOKEN_VARIABLES", plan.tokenVariables()}})},
            {"srt.json", Msg::tr("What the sandbox may reach, read and write."),
             jsonText({{"network", networkOf(plan)},
                       {"credentials", masksOf(plan)},
                       {"filesystem", filesystemOf(plan, inside)}})}};
}

} // namespace dd

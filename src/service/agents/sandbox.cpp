#include "base/files.h"
#include "base/text.h"
#include "service/agents/sandboxkit.h"
#include "service/operation/catalogue.h"
#include "service/session/session.h"

#include <QDir>

namespace dd {

namespace {

Result<std::vector<KitFile>> kitFor(Session &session, const Args &args, const std::string &name)
{
    if (session.keyring().isGatekeeper(name)) {
        return gatekeeperKit(qs(name), QCoreApplication::applicationDirPath() + "/deaddrop",
                             session.checkout().itself().url, Home(session.options().home).path());
    }
    const auto root = session.keyring().pinnedRoot();
    if (!root)
        return fail(ErrorCode::NoRoot, Msg::tr("This machine has not confirmed the project's root."),
                    Remedy::PinRoot);
    const auto list = [&](const char *key) { return args.value(key).toVariant().toStringList(); };
    return agentKit({qs(name), args.value("url").toString(session.store().settings().remote.shown()),
                     list("push"), list("read"), qs(fingerprintOf(*root)),
                     args.value("token-variable").toString("GITHUB_TOKEN"),
                     args.value("provider").toString()});
}

Reply makeKit(Session &session, const Args &args)
{
    DD_TRY(const auto name, cleanName(args.text("name")));
    DD_TRY(const auto kit, kitFor(session, args, name));
    const QDir folder(args.value("out").toString());
    QJsonArray files;
    for (const KitFile &file : kit) {
        files << QJsonObject{{"name", file.name}, {"purpose", file.purpose}, {"content", file.content}};
        if (args.has("out") && folder.exists(file.name))
            return fail(ErrorCode::BadPath, Msg::tr("%1 exists already.").arg(folder.filePath(file.name)),
                        Msg::tr("Choose a new folder; nothing was written."));
    }
    QJsonObject reply{
        {"name", qs(name)}, {"gatekeeper", session.keyring().isGatekeeper(name)}, {"files", files}};
    if (!args.has("out"))
        return reply;
    for (const KitFile &file : kit) {
        QFile out(folder.absoluteFilePath(file.name));
        if (!folder.mkpath(".") || !out.open(QIODevice::WriteOnly | QIODevice::NewOnly) ||
            out.write(file.content.toUtf8()) < 0 || !out.flush())
            return writeFailure(out.fileName(), out.errorString());
        if (file.name.endsWith(".sh"))
            out.setPermissions(out.permissions() | QFile::ExeOwner);
    }
    reply["folder"] = folder.absolutePath();
    return reply;
}

} // namespace

Operations sandboxOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {{"sandbox",
             "Make an agent's sandbox policy, set-up script, MCP entry and instructions; or a gatekeeper's "
             "client configuration",
             Access::NotGatekeeper,
             {{"name", Word, Required, "The agent's name, or that of a gatekeeper on this machine"},
              {"push", Words, Option, "The https address of a code repository that it may read and push to"},
              {"read", Words, Option, "The https address of a repository that it may only read"},
              {"url", Word, Option,
               "The workflow repository's https address, if this machine reaches it another way"},
              {"token-variable", Word, Option,
               "The variable that holds the token's placeholder (default: GITHUB_TOKEN)"},
              {"provider", Word, Option,
               "Bind the token to this OpenShell provider, whose profile must have no endpoints"},
              {"out", Word, Option, "Write the files into this folder"}},
             makeKit}};
}

} // namespace dd

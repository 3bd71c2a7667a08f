#include "service/kits/kit.h"

#include "base/files.h"
#include "base/text.h"

#include <QDir>

namespace dd {

namespace {

Result<std::vector<KitFile>> filesFor(Session &session, const MakeKit &request, const Kit &kit)
{
    if (kit.isForGatekeeper)
        return gatekeeperKit(kit.name, QCoreApplication::applicationDirPath() + "/deaddrop",
                             session.checkout().itself().url, Home(session.options().home).path());
    const auto root = session.keyring().pinnedRoot();
    if (!root)
        return fail(ErrorCode::NoRoot, Msg::tr("This machine has not confirmed the project's root."),
                    Remedy::PinRoot);
    return agentKit({kit.name, request.url.value_or(session.store().settings().remote.shown()),
                     request.pushTo, request.readFrom, qs(fingerprintOf(*root)), request.tokenVariable,
                     request.provider});
}

/// A client reads commit subjects, instruction files and hooks from the repository that it is started in.
Result<> requireOutsideRepositories(const QString &folder)
{
    QFileInfo existing(QDir::cleanPath(QDir(folder).absolutePath()));
    while (!existing.isDir() && !existing.isRoot())
        existing = QFileInfo(existing.absolutePath());
    const auto checkout = Checkout::locate(existing.filePath());
    if (!checkout)
        return {};
    return fail(
        ErrorCode::BadPath,
        Msg::tr("A gatekeeper's kit may not be inside the repository %1, where its client would read what "
                "agents have pushed.")
            .arg(checkout->itself().shown()),
        Msg::tr("Choose a folder outside every repository; nothing was written."));
}

Result<> writeKit(const QDir &folder, const std::vector<KitFile> &files)
{
    for (const KitFile &file : files) {
        if (folder.exists(file.name))
            return fail(ErrorCode::BadPath, Msg::tr("%1 exists already.").arg(folder.filePath(file.name)),
                        Msg::tr("Choose a new folder; nothing was written."));
    }
    for (const KitFile &file : files) {
        QFile out(folder.absoluteFilePath(file.name));
        if (!folder.mkpath(".") || !out.open(QIODevice::WriteOnly | QIODevice::NewOnly) ||
            out.write(file.content.toUtf8()) < 0 || !out.flush())
            return writeFailure(out.fileName(), faultOf(out));
        if (file.name.endsWith(".sh"))
            out.setPermissions(out.permissions() | QFile::ExeOwner);
    }
    return {};
}

} // namespace

Result<Kit> makeKit(Session &session, const MakeKit &request)
{
    DD_TRY(const auto name, cleanName(request.name));
    Kit kit{qs(name), session.keyring().isGatekeeper(name)};
    DD_TRY(kit.files, filesFor(session, request, kit));
    if (request.folder) {
        if (kit.isForGatekeeper)
            DD_CHECK(requireOutsideRepositories(*request.folder));
        DD_CHECK(writeKit(*request.folder, kit.files));
        kit.folder = QDir(*request.folder).absolutePath();
    }
    return kit;
}

} // namespace dd

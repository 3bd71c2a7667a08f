#include "service/kits/kitfiles.h"

#include "base/files.h"
#include "base/process.h"
#include "platform/programs.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace dd {

namespace {

/// The Linux program that needs only the C library. Empty in a build from source, which has none.
QString programForSandboxes()
{
#if defined(QT_STATIC) && defined(Q_OS_LINUX)
    return platform::ownProgram();
#else
    const QFileInfo packaged(QFileInfo(platform::ownProgram()).path() + "/../lib/deaddrop/sandbox/deaddrop");
    return packaged.isFile() ? packaged.filePath() : QString();
#endif
}

Result<> copyInto(const QString &kit, const QString &name, const QString &source)
{
    const QString copy = kit + "/program/" + name;
    // The kit's own copy may be the one that renews it.
    if (QFileInfo(copy) == QFileInfo(source))
        return {};
    QDir().mkpath(kit + "/program");
    QFile::remove(copy);
    QFile file(source);
    return file.copy(copy) ? Result<>() : writeFailure(copy, faultOf(file));
}

Result<> copyWithLibraries(const QString &kit, const Job &job)
{
    static const QRegularExpression library(R"(^\s*(?:(\S+) => )?(/.*) \(0x)",
                                            QRegularExpression::MultilineOption);
    DD_TRY(const Outcome listed, runCommand({.program = "ldd", .arguments = {platform::ownProgram()}}, job));
    if (!listed.ok())
        return fail(
            ErrorCode::NoProgram, Msg::tr("This system's Deaddrop cannot be copied into a Linux sandbox."),
            Msg::tr("Put the “deaddrop” from the archive for sandboxes into the kit's folder “program”."));
    DD_CHECK(writeKitFiles(kit, {{"program/deaddrop", {}, scriptWith("program", {})}}));
    DD_CHECK(copyInto(kit, "deaddrop.bin", platform::ownProgram()));
    for (const auto &match : library.globalMatch(QString::fromUtf8(listed.output))) {
        // The loader is the one that is named by its path.
        const QString name = match.captured(1);
        DD_CHECK(copyInto(kit, name.isEmpty() || name.startsWith(u'/') ? "ld.so" : name, match.captured(2)));
    }
    return {};
}

} // namespace

QString shellWord(const QString &word)
{
    static const QRegularExpression plain(R"(^[A-Za-z0-9_./:@-]+\z)");
    return plain.match(word).hasMatch() ? word : u'\'' + QString(word).replace(u'\'', "'\\''") + u'\'';
}

QString scriptWith(const char *name, std::initializer_list<std::pair<const char *, QString>> settings)
{
    QFile script(QStringLiteral(":/kits/%1.sh").arg(name));
    script.open(QIODevice::ReadOnly | QIODevice::Text);
    QStringList lines;
    for (const auto &[variable, value] : settings)
        lines << variable + (u'=' + shellWord(value));
    return QString::fromUtf8(script.readAll()).replace("# @settings", lines.join(u'\n'));
}

QString jsonText(const QJsonObject &object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson());
}

Result<> requireRoomFor(const QString &folder, const KitFiles &files)
{
    QStringList names{"ticket", "program"};
    std::ranges::transform(files, std::back_inserter(names), &KitFile::name);
    for (const QString &name : names) {
        if (QDir(folder).exists(name))
            return fail(ErrorCode::BadPath, Msg::tr("%1 exists already.").arg(QDir(folder).filePath(name)),
                        Msg::tr("Choose a new folder, or renew the kit there with “deaddrop sandbox … "
                                "--again”; nothing was written."));
    }
    if (!QDir().mkpath(folder) || !QFileInfo(folder).isWritable())
        return fail(ErrorCode::WriteFailed, Msg::tr("%1 is no folder that can be written to.").arg(folder));
    return {};
}

Result<> writeKitFiles(const QString &folder, const KitFiles &files)
{
    for (const KitFile &file : files) {
        const QString path = QDir(folder).absoluteFilePath(file.name);
        QDir().mkpath(QFileInfo(path).path());
        DD_CHECK(file.name == "ticket" ? writePrivateFile(path, file.content.toUtf8())
                                       : writeUsersFile(path, file.content.toUtf8()));
        if (file.content.startsWith("#!"))
            QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner | QFile::ExeGroup |
                                            QFile::ExeOther);
    }
    return {};
}

Result<> copyProgramInto(const QString &folder, const Job &job)
{
    const QString program = programForSandboxes();
    if (program.isEmpty())
        return copyWithLibraries(folder, job);
    return copyInto(folder, "deaddrop", program);
}

Result<> writeGatekeepersKit(const QString &folder, const KitFiles &files, const Job &job)
{
    DD_CHECK(writeKitFiles(folder, files));
    return platform::isInFlatpak() ? copyProgramInto(folder, job) : Result<>();
}

} // namespace dd

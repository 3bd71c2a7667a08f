#include "service/kits/kitfiles.h"

#include "base/files.h"
#include "base/process.h"
#include "service/kits/clients.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace dd {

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
    static const QRegularExpression library(R"(^\s*(?:(\S+) => )?(/.*) \(0x)",
                                            QRegularExpression::MultilineOption);
    DD_TRY(const Outcome listed, runCommand({.program = "ldd", .arguments = {ownProgram()}}, job));
    if (!listed.ok())
        return fail(ErrorCode::NoProgram,
                    Msg::tr("This system's Deaddrop cannot be copied into a Linux sandbox."),
                    Msg::tr("Install Deaddrop in the sandbox or its image."));
    DD_CHECK(writeKitFiles(folder, {{"program/deaddrop", {}, scriptWith("program", {})}}));
    QMap<QString, QString> sources{{"deaddrop.bin", ownProgram()}};
    // The loader is the one that is named by its path.
    for (const auto &match : library.globalMatch(QString::fromUtf8(listed.output)))
        sources[match.captured(1).isEmpty() || match.captured(1).startsWith(u'/') ? "ld.so"
                                                                                  : match.captured(1)] =
            match.captured(2);
    for (auto source = sources.begin(); source != sources.end(); ++source) {
        const QString copy = folder + "/program/" + source.key();
        QFile::remove(copy);
        if (QFile file(*source); !file.copy(copy))
            return writeFailure(copy, faultOf(file));
    }
    return {};
}

} // namespace dd

#include "base/files.h"

#include "base/text.h"
#include "platform/system.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSaveFile>
#include <QTemporaryFile>

namespace dd {

namespace {

/// Returns the path of a new, private file, which is closed.
Result<QString> writeBeside(const QString &path, std::span<const std::string_view> parts, bool flush)
{
    QTemporaryFile file(path + ".XXXXXX.tmp");
    const auto write = [&](std::string_view part) {
        return file.write(part.data(), std::ssize(part)) == std::ssize(part);
    };
    if (!platform::openPrivately(file) || !std::ranges::all_of(parts, write) ||
        !(flush ? platform::flushToDisk(file) : file.flush()))
        return writeFailure(path, faultOf(file));
    file.setAutoRemove(false);
    return file.fileName();
}

} // namespace

QByteArray readSmallFile(const QString &path, qint64 limit)
{
    const QFileInfo info(path);
    QFile file(path);
    return info.isFile() && platform::openToRead(file) ? file.read(std::min(limit, file.size()))
                                                       : QByteArray();
}

QJsonObject parseJsonObject(std::string_view json)
{
    return QJsonDocument::fromJson(toByteArray(trimmed(json))).object();
}

QJsonObject readJsonFile(const QString &path)
{
    return parseJsonObject(viewOf(readSmallFile(path)));
}

QByteArray compactJson(const QJsonValue &value)
{
    const QByteArray wrapped = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return wrapped.mid(1, wrapped.size() - 2);
}

QString faultOf(const QFileDevice &file)
{
    // After a write that was cut short, as on a disk that fills up, Qt has no error of its own.
    return file.error() == QFileDevice::NoError ? qt_error_string() : file.errorString();
}

tl::unexpected<Error> writeFailure(const QString &path, const QString &reason)
{
    return fail(ErrorCode::WriteFailed,
                Msg::tr("Could not write %1: %2.").arg(QDir::toNativeSeparators(path), reason),
                Msg::tr("Check that the disk has room and that the folder is writable."));
}

Result<> makePrivateFolder(const QString &path)
{
    if (QFileInfo(path).isDir())
        return {};
    if (!QDir().mkpath(path))
        return writeFailure(path, Msg::tr("the folder cannot be created"));
    platform::makePrivate(path);
    platform::flushFolder(QFileInfo(path).absolutePath());
    return {};
}

Result<> writePrivateFile(const QString &path, const QByteArray &bytes, Durability durability)
{
    return writePrivateFile(path, std::array{viewOf(bytes)}, durability);
}

Result<> writePrivateFile(const QString &path, std::span<const std::string_view> parts, Durability durability)
{
    const QString folder = QFileInfo(path).absolutePath();
    DD_CHECK(makePrivateFolder(folder));
    const bool flush = durability == Durability::Flushed;
    DD_TRY(const QString written, writeBeside(path, parts, flush));
    if (!platform::replaceFile(written, path, flush ? platform::Swap::Atomic : platform::Swap::MayLapse)) {
        QFile::remove(written);
        return writeFailure(path, Msg::tr("it cannot be replaced"));
    }
    if (flush)
        platform::flushFolder(folder);
    return {};
}

Result<> writeUsersFile(const QString &path, const QByteArray &bytes)
{
    // Qt 6.4's commit does not notice that the last buffer could not be written.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.commit())
        return writeFailure(path, faultOf(file));
    return {};
}

Result<> awaitLock(QFile &file, const Job &job)
{
    if (!file.open(QIODevice::ReadWrite))
        return writeFailure(file.fileName(), faultOf(file));
    while (!platform::lockFile(file, platform::LockMode::Exclusive, false))
        DD_CHECK(job.pause(10));
    return {};
}

QJsonObject errorToJson(const Error &error)
{
    return {{"kind", static_cast<int>(error.kind())},
            {"code", nameOf(error.code)},
            {"message", error.message},
            {"hint", error.hint}};
}

Error errorFromJson(const QJsonObject &json)
{
    return {errorCodeNamed(json["code"].toString(), static_cast<Failure>(json["kind"].toInt(1))),
            json["message"].toString(), json["hint"].toString()};
}

} // namespace dd

#pragma once

#include "base/job.h"

#include <QJsonObject>

#include <span>

class QFile;

namespace dd {

/// The first `limit` bytes of a regular file. Anything else, a FIFO included, reads as empty.
QByteArray readSmallFile(const QString &path, qint64 limit = 1 << 20);
/// Empty if the file is missing or holds no JSON object.
QJsonObject readJsonFile(const QString &path);
QJsonObject parseJsonObject(std::string_view json);
QByteArray compactJson(const QJsonValue &value);

enum class Durability : std::uint8_t { Flushed, Cache };

/// Replaces a file atomically with one that only its user can read.
Result<> writePrivateFile(const QString &path, const QByteArray &bytes,
                          Durability durability = Durability::Flushed);
Result<> writePrivateFile(const QString &path, std::span<const std::string_view> parts,
                          Durability durability);
/// Creates a folder and its parents; the folder itself is open to its user alone.
Result<> makePrivateFolder(const QString &path);

/// Saves a file that the user asked for, whole or not at all.
Result<> writeUsersFile(const QString &path, const QByteArray &bytes);

tl::unexpected<Error> writeFailure(const QString &path, const QString &reason);

/// Opens a lock file and waits to have it alone. It is held until the file is closed or the process dies.
Result<> awaitLock(QFile &file, const Job &job);

/// For handing a failure to another process.
QJsonObject errorToJson(const Error &error);
Error errorFromJson(const QJsonObject &json);

} // namespace dd

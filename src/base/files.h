#pragma once

#include "base/job.h"

#include <QFileDevice>
#include <QJsonObject>

#include <span>

class QFile;

/// Helpers for small files and JSON: bounded reads, atomic writes and lock files.
namespace dd {

/// The first `limit` bytes of a regular file. Anything else, a FIFO included, reads as empty.
QByteArray readSmallFile(const QString &path, qint64 limit = 1 << 20);
/// Reads a JSON object from a file. The result is empty if the file is missing or holds anything else.
QJsonObject readJsonFile(const QString &path);
QJsonObject parseJsonObject(std::string_view json);
QByteArray compactJson(const QJsonValue &value);

/// Whether a write waits for the disk. `Cache` does not, and is for files that can be rebuilt after a crash.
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

/// Makes the "write-failed" error for a path.
tl::unexpected<Error> writeFailure(const QString &path, const QString &reason);
/// Why the last operation on a file failed. Ask at once.
QString faultOf(const QFileDevice &file);

/// Opens a lock file and waits for an exclusive lock on it, or for the job to be cancelled. The lock is held
/// until the file is closed or the process dies.
Result<> awaitLock(QFile &file, const Job &job);

/// Converts an Error to JSON and back, so that it can be passed to another process or saved.
QJsonObject errorToJson(const Error &error);
Error errorFromJson(const QJsonObject &json);

} // namespace dd

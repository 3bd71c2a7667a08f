#pragma once

#include "platform/native.h"

#include <QString>

#include <cstdint>

class QFile;
class QFileDevice;
class QTemporaryFile;

/// System calls that Qt lacks, wrapped in Qt's types: file locks, durable writes, and files that other
/// processes hold. Every function is safe on any thread.
namespace dd::platform {

/// Locks an open file against other handles. The system drops the lock when its process dies.
bool lockFile(QFileDevice &file, LockMode mode, bool wait);
void unlockFile(QFileDevice &file);

/// Returns once the file's bytes are on the disk.
bool flushToDisk(QFileDevice &file);
/// Reads up to `limit` bytes of a regular file, and returns nothing for a link or a special file. It never
/// blocks, so it is safe in a folder that an adversary can write.
std::string peekFile(const QString &path, std::size_t limit);
/// Makes the names created or renamed in a folder durable.
void flushFolder(const QString &path);
/// Renames over any file at `to`. Windows renames no file that is open, so close it first. A QTemporaryFile
/// stays open until it is destroyed.
bool replaceFile(const QString &from, const QString &to, Swap swap = Swap::Atomic);
/// Removes a file, even one that is read-only or that others have open from `openToRead`.
bool removeFile(const QString &path);

/// Opens a file for reading, so that others can still replace or remove it.
bool openToRead(QFile &file);
/// Maps part of an open file, which may have grown since the last time. Empty if that fails.
std::string_view mapPart(QFileDevice &file, std::uint64_t offset, std::uint64_t size);
/// Opens a file with `openToRead` and maps it, for as long as it stays open. Empty if that fails.
std::string_view mapWhole(QFile &file);

/// Whether users besides its owner and administrators may read a file.
bool isReadableByOthers(const QString &path);
/// Closes a file or folder to other users.
void makePrivate(const QString &path);
/// Creates the file, closed to other users.
bool openPrivately(QTemporaryFile &file);

struct Entry {
    QString name;
    FileKind kind = FileKind::Missing;
    std::uint64_t size = 0;
};
/// Neither of these follows a link at the end of the path.
FileKind kindOf(const QString &path);
std::vector<Entry> entriesOf(const QString &folder);
/// The one spelling of an absolute path: with links resolved as far as it exists, and on Windows with the
/// letter case and the long names that the disk has.
QString realPath(const QString &path);
/// The same for any path that exists, and otherwise nothing. Unlike Qt's canonical path, it follows a
/// junction.
QString realPathIfThere(const QString &path);

} // namespace dd::platform

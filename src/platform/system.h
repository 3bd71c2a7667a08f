#pragma once

#include "platform/native.h"

#include <QString>

#include <cstdint>

class QFileDevice;

/// System calls that Qt lacks, wrapped in Qt's types: file locks and durable writes.
/// Every function is safe on any thread.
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
/// Renames atomically, over any file at `to`.
bool replaceFile(const QString &from, const QString &to);

/// Whether users besides its owner and administrators may read a file.
bool isReadableByOthers(const QString &path);

} // namespace dd::platform

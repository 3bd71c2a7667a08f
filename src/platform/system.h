#pragma once

#include "platform/native.h"

#include <QString>

#include <cstdint>

class QFileDevice;
class QProcess;

/// The system calls that Qt does not wrap, in Qt's types. Every function is safe on any thread.
namespace dd::platform {

/// Locks an open file against other handles. The system drops the lock when its process dies.
bool lockFile(QFileDevice &file, LockMode mode, bool wait);
void unlockFile(QFileDevice &file);

/// Returns once the file's bytes are on the disk.
bool flushToDisk(QFileDevice &file);
/// Up to `limit` bytes of a regular file, or none, even in a folder that an adversary can write.
std::string peekFile(const QString &path, std::size_t limit);
/// Makes the names created or renamed in a folder durable.
void flushFolder(const QString &path);
/// Renames atomically, over any file at `to`.
bool replaceFile(const QString &from, const QString &to);

/// Whether users besides its owner and administrators may read a file.
bool isReadableByOthers(const QString &path);

/// Call before starting: the child gets no terminal to prompt on, and `killTree` reaches its children.
/// Its heap is capped too, unless `memory` is 0.
void isolate(QProcess &process, std::uint64_t memory = 0);
void killTree(QProcess &process);

} // namespace dd::platform

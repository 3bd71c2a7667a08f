#pragma once

#include "platform/native.h"

#include <QString>
#include <QStringList>

#include <cstdint>

class QFileDevice;
class QProcess;

/// System calls that Qt lacks, wrapped in Qt's types: file locks, durable writes and killing a process tree.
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

/// Sets a process up to run in a group of its own, so that it has no terminal to prompt on and `killTree`
/// reaches its children. Call it before starting the process. It also caps the heap at `memory` bytes, unless
/// that is 0.
void isolate(QProcess &process, std::uint64_t memory = 0);
/// Kills a process that was set up with `isolate`, and every process that it started.
void killTree(QProcess &process);

/// The first argument with which `deaddrop` does nothing but `keepProcesses`.
inline constexpr const char *KeeperFlag = "--keep-processes";
/// Starts a program so that nothing which it starts outlives it, or this process, even after a crash.
void startKept(QProcess &process, const QString &program, const QStringList &arguments);
/// Begins to end such a program and all that it started. It has finished within five seconds.
void endKept(QProcess &process);

} // namespace dd::platform

#pragma once

#include "platform/native.h"

#include <QStringList>

#include <cstdint>

class QProcess;

/// Starting and ending other programs, where systems differ. Every function is safe on any thread.
namespace dd::platform {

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

#pragma once

#include "platform/native.h"

#include <QStringList>

#include <cstdint>
#include <optional>

class QProcess;

/// Starting and ending other programs, where systems differ. Every function is safe on any thread.
namespace dd::platform {

#ifdef Q_OS_WIN
inline constexpr bool IsWindows = true;
#else
inline constexpr bool IsWindows = false;
#endif
bool isInFlatpak();
/// The folder that an XDG variable names for the user's other programs, or else `usual` in their home. Inside
/// a Flatpak the variable itself names a folder of the Flatpak's own.
QString usersFolder(const char *variable, const char *usual);

/// One of Deaddrop's programs, which all lie in one folder.
QString ownProgram(const QString &name = QStringLiteral("deaddrop"));
/// The file that a program's name or path stands for, or nothing if there is none that can be run. A name is
/// looked for in `folders`, or on the PATH if there are none.
QString locateProgram(const QString &program, const QStringList &folders = {});

/// Starts a program that `locateProgram` finds, and so never one that merely lies in the current folder. Each
/// argument reaches it unchanged, even if it is a Windows batch file, as npm's programs are.
void start(QProcess &process, const QString &program, const QStringList &arguments);
/// False if `start` would fail because the program is a batch file and an argument has a line break.
bool canTake(const QString &program, const QStringList &arguments);
/// What to give cmd.exe so that it runs a batch file and takes the arguments as text. Nothing if one has a
/// line break, which cannot be quoted.
std::optional<QString> batchCommandLine(const QString &file, const QStringList &arguments);

/// Sets a process up to run in a group of its own, so that it cannot reach the user's terminal and `killTree`
/// reaches its children. Call it before starting the process. It also caps the heap at `memory` bytes, unless
/// that is 0.
void isolate(QProcess &process, std::uint64_t memory = 0);
/// Kills a process that was set up with `isolate`, and every process that it started.
void killTree(QProcess &process);

/// The first argument with which `deaddrop` does nothing but `keepProcesses`.
inline constexpr const char *KeeperFlag = "--keep-processes";
/// Starts a program so that nothing which it starts outlives it, or this process, even after a crash.
void startKept(QProcess &process, const QString &program, const QStringList &arguments);
/// Begins to end such a program and all that it started. It has finished within five seconds, and on Windows
/// at once.
void endKept(QProcess &process);

} // namespace dd::platform

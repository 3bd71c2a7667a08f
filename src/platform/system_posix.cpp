#include "platform/system.h"

#include <QFile>
#include <QProcess>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <termios.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace dd::platform {

bool lockFile(QFileDevice &file, LockMode mode, bool wait)
{
    const int operation = (mode == LockMode::Shared ? LOCK_SH : LOCK_EX) | (wait ? 0 : LOCK_NB);
    while (::flock(file.handle(), operation) != 0) {
        if (errno != EINTR)
            return false;
    }
    return true;
}

void unlockFile(QFileDevice &file)
{
    ::flock(file.handle(), LOCK_UN);
}

bool flushToDisk(QFileDevice &file)
{
#ifdef __APPLE__
    return file.flush() && ::fcntl(file.handle(), F_FULLFSYNC) == 0;
#else
    return file.flush() && ::fdatasync(file.handle()) == 0;
#endif
}

void flushFolder(const QString &path)
{
    const int folder = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return;
    ::fsync(folder);
    ::close(folder);
}

bool replaceFile(const QString &from, const QString &to)
{
    return ::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) == 0;
}

bool isReadableByOthers(const QString &path)
{
    return QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther);
}

void limitMemory(std::uint64_t bytes)
{
    const rlimit limit{bytes, bytes};
    ::setrlimit(RLIMIT_DATA, &limit);
}

void isolate(QProcess &process, std::uint64_t memory)
{
    process.setChildProcessModifier([memory] {
        ::setsid();
        if (memory > 0)
            limitMemory(memory);
#ifdef __linux__
        ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    });
}

void killTree(QProcess &process)
{
    if (const auto id = static_cast<pid_t>(process.processId()); id > 0)
        ::kill(-id, SIGKILL);
    process.kill();
}

bool isTerminal(Stream stream)
{
    return ::isatty(static_cast<int>(stream)) == 1;
}

int terminalColumns()
{
    winsize size{};
    return ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

void setTerminalEcho(bool on)
{
    termios settings{};
    if (::tcgetattr(STDIN_FILENO, &settings) != 0)
        return;
    settings.c_lflag = on ? settings.c_lflag | ECHO : settings.c_lflag & ~static_cast<tcflag_t>(ECHO);
    ::tcsetattr(STDIN_FILENO, TCSANOW, &settings);
}

} // namespace dd::platform

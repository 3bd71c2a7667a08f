#ifndef _WIN32

#include "platform/native.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <fcntl.h>
#include <iostream>
#include <memory>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif
#ifdef __APPLE__
#include <libproc.h>
#include <thread>
#endif

namespace dd::platform {

namespace {

FileKind kindOfMode(mode_t mode)
{
    return S_ISREG(mode) ? FileKind::File : S_ISDIR(mode) ? FileKind::Folder : FileKind::Other;
}

#ifdef __APPLE__
/// macOS does not enforce RLIMIT_DATA, so a thread kills the process once it has outgrown `bytes`.
void watchMemory(pid_t process, std::uint64_t bytes)
{
    std::thread([process, bytes] {
        rusage_info_v0 usage{};
        const auto look = [&] {
            return ::proc_pid_rusage(process, RUSAGE_INFO_V0, reinterpret_cast<rusage_info_t *>(&usage)) == 0;
        };
        // Its number may go to another process.
        for (const auto start = look() ? usage.ri_proc_start_abstime : 0;
             look() && usage.ri_proc_start_abstime == start;) {
            if (usage.ri_phys_footprint > bytes)
                ::kill(process, SIGKILL);
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
    }).detach();
}
#endif

} // namespace

bool native::lock(int descriptor, LockMode mode, bool wait)
{
    const int operation = (mode == LockMode::Shared ? LOCK_SH : LOCK_EX) | (wait ? 0 : LOCK_NB);
    while (::flock(descriptor, operation) != 0) {
        if (errno != EINTR)
            return false;
    }
    return true;
}

void native::unlock(int descriptor)
{
    ::flock(descriptor, LOCK_UN);
}

bool native::flush(int descriptor)
{
#ifdef __APPLE__
    return ::fcntl(descriptor, F_FULLFSYNC) == 0;
#else
    return ::fdatasync(descriptor) == 0;
#endif
}

void native::flushFolder(const Path &folder)
{
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return;
    ::fsync(descriptor);
    ::close(descriptor);
}

bool native::replaceFile(const Path &from, const Path &to, Swap /*swap*/)
{
    return ::rename(from.c_str(), to.c_str()) == 0;
}

bool native::removeFile(const Path &path)
{
    return ::unlink(path.c_str()) == 0;
}

void native::makePrivate(const Path &path)
{
    ::chmod(path.c_str(), kindOf(path) == FileKind::Folder ? S_IRWXU : S_IRUSR | S_IWUSR);
}

FileKind native::kindOf(const Path &path)
{
    struct stat file = {};
    return ::lstat(path.c_str(), &file) == 0 ? kindOfMode(file.st_mode) : FileKind::Missing;
}

native::Path native::realPath(const Path &path)
{
    std::error_code error;
    const Path real = weakly_canonical(path, error);
    return error ? path : real;
}

std::vector<native::Entry> native::entriesOf(const Path &folder)
{
    std::vector<Entry> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (struct stat file = {}; ::lstat(entry->path().c_str(), &file) == 0)
            entries.push_back({entry->path().filename(), kindOfMode(file.st_mode),
                               static_cast<std::uint64_t>(file.st_size)});
    }
    return entries;
}

bool native::isReadableByOthers(const Path &path)
{
    using std::filesystem::perms;
    std::error_code error;
    return (status(path, error).permissions() & (perms::group_read | perms::others_read)) != perms::none &&
           !error;
}

std::string native::peek(const Path &path, std::size_t limit)
{
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0)
        return {};
    std::string bytes;
    if (struct stat file = {}; ::fstat(descriptor, &file) == 0 && S_ISREG(file.st_mode)) {
        bytes.resize(std::min(limit, static_cast<std::size_t>(file.st_size)));
        bytes.resize(
            static_cast<std::size_t>(std::max<ssize_t>(::read(descriptor, bytes.data(), bytes.size()), 0)));
    }
    ::close(descriptor);
    return bytes;
}

void native::drainInput()
{
    std::array<char, 256> bytes{};
    while (::read(STDIN_FILENO, bytes.data(), bytes.size()) > 0) {
    }
}

void native::startFlush([[maybe_unused]] int descriptor)
{
#ifdef __linux__
    ::sync_file_range(descriptor, 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
}

void limitMemory(std::uint64_t bytes)
{
#ifdef __APPLE__
    watchMemory(::getpid(), bytes);
#else
#ifdef __has_feature
#if __has_feature(thread_sanitizer)
    // Its shadow memory is beyond any cap.
    bytes = RLIM_INFINITY;
#endif
#endif
    const rlimit limit{bytes, bytes};
    ::setrlimit(RLIMIT_DATA, &limit);
#endif
}

void native::leadGroup([[maybe_unused]] std::uint64_t memory)
{
    ::setsid();
#ifndef __APPLE__
    if (memory > 0)
        limitMemory(memory);
#endif
#ifdef __linux__
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

native::Group native::groupOf(std::int64_t process, [[maybe_unused]] std::uint64_t memory)
{
#ifdef __APPLE__
    if (memory > 0)
        watchMemory(static_cast<pid_t>(process), memory);
#endif
    return process;
}

void native::killGroup(Group group)
{
    ::kill(-static_cast<pid_t>(group), SIGKILL);
}

void native::releaseGroup(Group /*group*/) {}

void releasePages(const void *start, std::size_t size)
{
    const std::size_t into =
        reinterpret_cast<std::uintptr_t>(start) % static_cast<std::size_t>(::getpagesize());
    ::madvise(const_cast<char *>(static_cast<const char *>(start)) - into, size + into, MADV_DONTNEED);
}

void preferLargePages([[maybe_unused]] void *start, [[maybe_unused]] std::size_t size)
{
#ifdef MADV_HUGEPAGE
    constexpr std::size_t LargePage = std::size_t(2) << 20;
    if (std::align(LargePage, LargePage, start, size))
        ::madvise(start, size - size % LargePage, MADV_HUGEPAGE);
#endif
}

void useByteStreams() {}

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

std::optional<std::string> readTerminalLine()
{
    std::string line;
    return std::getline(std::cin, line) ? std::optional(line) : std::nullopt;
}

} // namespace dd::platform

#endif

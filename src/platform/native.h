#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

/// The raw system calls, implemented once for POSIX and once for Windows. They use no Qt, so the Windows half
/// can be built with a cross-compiler alone. Every function is safe on any thread.
namespace dd::platform {

enum class LockMode : std::uint8_t { Shared, Exclusive };
enum class Stream : std::uint8_t { Input, Output, Errors };
/// `Other` is a link, a junction or a special file.
enum class FileKind : std::uint8_t { Missing, File, Folder, Other };
/// Windows cannot replace a file that another process holds. `Atomic` waits a few seconds for it to let go.
/// `MayLapse` moves the file away from under it, so for a moment the name has no file.
enum class Swap : std::uint8_t { Atomic, MayLapse };

/// Caps this process's heap. On macOS, which has no such cap, the process is killed soon after it passes it.
void limitMemory(std::uint64_t bytes);
/// Takes part of a mapped file out of resident memory. It comes back when it is next read.
void releasePages(const void *start, std::size_t size);
/// Asks the system to back memory that is about to be filled with large pages, to save page faults. It does
/// nothing if the range spans no large page, or on Windows.
void preferLargePages(void *start, std::size_t size);

/// Makes the standard streams carry bytes unchanged, and a console read them as UTF-8.
void useByteStreams();
bool isTerminal(Stream stream);
/// The width of the terminal on standard output, or 0 if that is not a terminal.
int terminalColumns();
void setTerminalEcho(bool on);
/// The next line typed at the terminal, in UTF-8 and without its ending. Nothing at the end of input.
std::optional<std::string> readTerminalLine();

/// From now on, Ctrl+C and a request to terminate do not end this process, but make `isInterrupted` true.
void catchInterrupts();
/// The same once standard input has closed. Whatever comes before that is discarded.
void interruptAtEndOfInput();
bool isInterrupted();

/// Runs a program, and returns its exit status once it and all that it started are gone. When the program
/// ends, or this process is interrupted, or `parent` dies, they are asked to terminate and three seconds
/// later killed. It must be all that this process does. Windows has job objects instead, and there it only
/// fails.
int keepProcesses(std::int64_t parent, char **programAndArguments);

#ifdef _WIN32
/// Puts a folder at the end of the PATH that this user's new programs get, or takes it off.
bool setOnUsersPath(const std::filesystem::path &folder, bool on);
#endif

/// Calls on descriptors and native paths. system.h wraps most of them in Qt's types, and describes those.
namespace native {

using Path = std::filesystem::path;

bool lock(int descriptor, LockMode mode, bool wait);
void unlock(int descriptor);
bool flush(int descriptor);
void flushFolder(const Path &folder);
bool replaceFile(const Path &from, const Path &to, Swap swap);
bool removeFile(const Path &path);
bool isReadableByOthers(const Path &path);
void makePrivate(const Path &path);
FileKind kindOf(const Path &path);
Path realPath(const Path &path);

struct Entry {
    Path name;
    FileKind kind = FileKind::Missing;
    std::uint64_t size = 0;
};
std::vector<Entry> entriesOf(const Path &folder);

#ifdef _WIN32
/// For reading, and leaving others free to rename the file. Null if that fails.
std::FILE *openToRead(const Path &path);
#endif
/// Reads up to `limit` bytes of a regular file, and returns nothing for any other kind of file. It never
/// blocks, even if another process has put a FIFO at that path.
std::string peek(const Path &path, std::size_t limit);
/// Reads standard input to its end, and discards it. It takes no lock that `exit` would wait for.
void drainInput();
/// Starts writing the file's changes to the disk without waiting, so that a later `flush` is quicker.
void startFlush(int descriptor);

/// A handle on a process and all of its descendants, so that they can be killed together. POSIX makes the
/// group in the child, with `leadGroup`, and Windows in the parent, with `groupOf`, so call both. They
/// also cap the heap at `memory` bytes, unless that is 0.
using Group = std::intptr_t;
void leadGroup(std::uint64_t memory);
Group groupOf(std::int64_t process, std::uint64_t memory);
void killGroup(Group group);
/// Frees the handle, and leaves any processes in the group running.
void releaseGroup(Group group);

} // namespace native

} // namespace dd::platform

#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

/// The system calls themselves, with a POSIX half and a Windows half. They know nothing of Qt, so the
/// Windows half can be built with a cross-compiler alone. Every function is safe on any thread.
namespace dd::platform {

enum class LockMode : std::uint8_t { Shared, Exclusive };
enum class Stream : std::uint8_t { Input, Output, Errors };

/// Caps this process's heap.
void limitMemory(std::uint64_t bytes);
/// Takes part of a mapped file out of resident memory. It comes back when it is next read.
void releasePages(const void *start, std::size_t size);
/// Advises that memory which is about to be filled be given in large pages, where it spans any.
void preferLargePages(void *start, std::size_t size);

/// Makes the standard streams carry bytes unchanged, and a console read them as UTF-8.
void useByteStreams();
bool isTerminal(Stream stream);
int terminalColumns();
void setTerminalEcho(bool on);

namespace native {

using Path = std::filesystem::path;

bool lock(int descriptor, LockMode mode, bool wait);
void unlock(int descriptor);
bool flush(int descriptor);
void flushFolder(const Path &folder);
bool replaceFile(const Path &from, const Path &to);
bool isReadableByOthers(const Path &path);
/// Up to `limit` bytes of a regular file, or none. It never waits, whatever another process puts there.
std::string peek(const Path &path, std::size_t limit);
/// Has the disk start on what has been written, so that a later flush has less to wait for.
void startFlush(int descriptor);

/// A process with all that it starts. POSIX makes one in the child, with `leadGroup`, and Windows in the
/// parent, with `groupOf`; call both. Either caps the heap, unless `memory` is 0.
using Group = std::intptr_t;
void leadGroup(std::uint64_t memory);
Group groupOf(std::int64_t process, std::uint64_t memory);
void killGroup(Group group);
void releaseGroup(Group group);

} // namespace native

} // namespace dd::platform

// Tests the system calls with no library but the standard one, so that it also runs under Wine.
#include "platform/native.h"

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <fstream>
#include <string>
#include <sys/stat.h>
#include <thread>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>
#endif

namespace {

using namespace dd::platform;
using native::Path;

bool expect(bool holds, const char *what)
{
    std::printf("%s: %s\n", holds ? "ok" : "FAILED", what);
    return holds;
}

template <class Condition>
bool eventually(Condition condition)
{
    for (int i = 0; i < 2000 && !condition(); ++i)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    return condition();
}

int openFile(const char *name)
{
    return ::open(name, O_RDWR | O_CREAT, 0600);
}

std::int64_t startCopy(const std::string &self, const std::string &role)
{
#ifdef _WIN32
    STARTUPINFOA startup{.cb = sizeof(startup)};
    PROCESS_INFORMATION child{};
    std::string line = '"' + self + "\" " + role;
    CreateProcessA(nullptr, line.data(), nullptr, nullptr, FALSE, 0, nullptr, nullptr, &startup, &child);
    return child.dwProcessId;
#else
    const pid_t child = ::fork();
    if (child == 0) {
        if (role == "child")
            native::leadGroup(0);
        ::execl(self.c_str(), self.c_str(), role.c_str(), nullptr);
    }
    return child;
#endif
}

bool testLocks()
{
    const int first = openFile("lock");
    const int second = openFile("lock");
    const bool ok =
        expect(native::lock(first, LockMode::Shared, false) && native::lock(second, LockMode::Shared, false),
               "readers share a lock") &&
        (native::unlock(second),
         expect(!native::lock(second, LockMode::Exclusive, false), "a reader shuts out a writer")) &&
        (native::unlock(first),
         expect(native::lock(second, LockMode::Exclusive, false), "an unlocked file can be locked")) &&
        expect(::write(first, "a", 1) == 1 && native::flush(first),
               "a lock bars no writing, and bytes are flushed");
    ::close(first);
    ::close(second);
    return ok;
}

bool testReplacing()
{
    const Path deep = Path(std::string(120, 'd')) / Path(u8"Größe 検索");
    const Path distant = deep / std::string(200, 'f');
    create_directories(deep);
    std::ofstream("old") << "old";
    std::ofstream("new") << "new";
    const bool moved = native::replaceFile("old", distant, Swap::Atomic) &&
                       native::replaceFile("new", distant, Swap::Atomic) &&
                       native::replaceFile(distant, "back", Swap::Atomic);
    native::flushFolder(deep);
    std::string text;
    std::ifstream("back") >> text;
    return expect(moved && text == "new", "a file replaces another at a long path in any script") &&
           expect(!native::replaceFile("missing", "back", Swap::Atomic), "a missing file replaces nothing");
}

bool testPeeking()
{
    std::ofstream("ref") << "abcdef";
#ifndef _WIN32
    ::mkfifo("odd", 0600);
#else
    create_directory(Path("odd"));
#endif
    return expect(native::peek("ref", 4) == "abcd" && native::peek("ref", 99) == "abcdef",
                  "a peek reads up to its limit") &&
           expect(native::peek("odd", 99).empty() && native::peek("missing", 99).empty(),
                  "a peek at what is no file reads nothing");
}

bool testGroups(const std::string &self)
{
    const native::Group group = native::groupOf(startCopy(self, "child"), 0);
    std::ofstream("grouped") << "";
    const int file = openFile("held");
    const auto isFree = [file] {
        return native::lock(file, LockMode::Exclusive, false) && (native::unlock(file), true);
    };
    const bool held =
        expect(eventually([] { return exists(Path("holding")); }) && !isFree(), "a grandchild holds a lock");
    native::killGroup(group);
    native::releaseGroup(group);
    const bool freed = expect(eventually(isFree), "killing the group reaches it, and frees the lock");
    ::close(file);
    return held && freed;
}

int play(const std::string &self, const std::string &role)
{
    if (role == "child" && eventually([] { return exists(Path("grouped")); }))
        startCopy(self, "grandchild");
    else if (native::lock(openFile("held"), LockMode::Exclusive, true))
        std::ofstream("holding") << "";
    std::this_thread::sleep_for(std::chrono::minutes(1));
    return 0;
}

} // namespace

int main(int argc, char **argv)
try {
    const std::string self = absolute(Path(argv[0])).string();
    if (argc > 1)
        return play(self, argv[1]);
    useByteStreams();
    const Path folder = absolute(Path("platform-test"));
    remove_all(folder);
    create_directory(folder);
    current_path(folder);
    return testLocks() && testReplacing() && testPeeking() && testGroups(self) ? 0 : 1;
} catch (const std::exception &error) {
    return expect(false, error.what()) ? 0 : 1;
}

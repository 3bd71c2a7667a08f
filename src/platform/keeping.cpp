#include "platform/native.h"

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <thread>

#ifndef _WIN32
#include <fstream>
#include <map>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>
#endif
#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace dd::platform {

namespace {

std::atomic<bool> interrupted = false;

void note(int signal)
{
    // Windows forgets a handler once it has run.
    (void)std::signal(signal, note);
    interrupted = true;
}

} // namespace

void catchInterrupts()
{
    (void)std::signal(SIGINT, note);
    (void)std::signal(SIGTERM, note);
#ifdef SIGBREAK
    (void)std::signal(SIGBREAK, note);
#endif
#ifdef SIGHUP
    // Under nohup it is ignored, and stays so.
    if (std::signal(SIGHUP, note) == SIG_IGN)
        (void)std::signal(SIGHUP, SIG_IGN);
#endif
}

void interruptAtEndOfInput()
{
    std::thread([] {
        native::drainInput();
        interrupted = true;
    }).detach();
}

bool isInterrupted()
{
    return interrupted;
}

#ifdef _WIN32

int keepProcesses(std::int64_t /*parent*/, char ** /*programAndArguments*/)
{
    return 1;
}

#else

namespace {

using namespace std::chrono_literals;

/// Those that have left the process group too. It finds none where /proc is missing, or is another
/// namespace's.
std::vector<pid_t> descendants()
{
    std::error_code error;
    std::multimap<pid_t, pid_t> children;
    if (std::filesystem::read_symlink("/proc/self", error) != std::to_string(::getpid()))
        return {};
    for (std::filesystem::directory_iterator entry("/proc", error), end; !error && entry != end;
         entry.increment(error)) {
        const auto process = static_cast<pid_t>(std::strtol(entry->path().filename().c_str(), nullptr, 10));
        std::string stat;
        if (process > 0)
            std::getline(std::ifstream(entry->path() / "stat"), stat, '\0');
        // The name in brackets may hold anything. After it come the state and the parent.
        if (const std::size_t name = stat.rfind(')'); name != std::string::npos && name + 4 < stat.size())
            children.emplace(static_cast<pid_t>(std::strtol(&stat[name + 4], nullptr, 10)), process);
    }
    std::vector<pid_t> found{::getpid()};
    for (std::size_t i = 0; i < found.size(); ++i) {
        for (auto [child, end] = children.equal_range(found[i]); child != end; ++child)
            found.push_back(child->second);
    }
    found.erase(found.begin());
    return found;
}

class Keeper
{
public:
    explicit Keeper(pid_t child) : m_child(child) {}

    /// Collects those that have ended, and says whether any are left.
    bool anyAreLeft()
    {
        for (int status = 0;;) {
            const pid_t ended = ::waitpid(-1, &status, WNOHANG);
            if (ended == m_child)
                m_status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
            if (ended <= 0)
                return ended == 0 || ::kill(-m_child, 0) == 0;
        }
    }

    void endAll()
    {
        if (anyAreLeft())
            send(SIGTERM);
        for (int tick = 0; tick < 250 && anyAreLeft(); ++tick) {
            if (tick >= 150)
                send(SIGKILL);
            std::this_thread::sleep_for(20ms);
        }
    }

    /// Negative until the program has ended.
    int status() const { return m_status; }

private:
    void send(int signal) const
    {
        const std::vector<pid_t> all = descendants();
        ::kill(-m_child, signal);
        for (const pid_t process : all) {
            if (::getpgid(process) != m_child)
                ::kill(process, signal);
        }
    }

    pid_t m_child;
    int m_status = -1;
};

} // namespace

int keepProcesses(std::int64_t parent, char **programAndArguments)
{
    constexpr int CannotRun = 127;
    // A session of its own, so that it outlives a signal to its parent's whole group.
    ::setsid();
    catchInterrupts();
#ifdef __linux__
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    const pid_t child = ::fork();
    if (child == 0) {
        ::setpgid(0, 0);
#ifdef __linux__
        ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
        ::execvp(*programAndArguments, programAndArguments);
    }
    if (child <= 0) {
        std::perror(*programAndArguments);
        ::_exit(CannotRun);
    }
    ::setpgid(child, child);

    Keeper keeper(child);
    while (keeper.anyAreLeft() && keeper.status() < 0 && !isInterrupted() && ::getppid() == parent)
        std::this_thread::sleep_for(50ms);
    keeper.endAll();
    return keeper.status() < 0 ? 1 : keeper.status();
}

#endif

} // namespace dd::platform

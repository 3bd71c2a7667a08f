// Qt starts processes with a clone that shares memory, which the thread sanitizer cannot follow. This one
// forks.
#include <cstdarg>
#include <sys/syscall.h>
#include <unistd.h>

extern "C" int clone(int (*run)(void *), void * /*stack*/, int /*flags*/, void *argument, ...) noexcept
{
    std::va_list rest;
    va_start(rest, argument);
    int *descriptor = va_arg(rest, int *);
    va_end(rest);
    const pid_t child = ::fork();
    if (child == 0)
        ::_exit(run(argument));
    *descriptor = static_cast<int>(::syscall(SYS_pidfd_open, child, 0));
    return child;
}

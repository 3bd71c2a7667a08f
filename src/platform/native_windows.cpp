#ifdef _WIN32

#include "platform/native.h"

#include <fcntl.h>
#include <io.h>
#include <sstream>
#include <windows.h>

namespace dd::platform {

namespace {

HANDLE handleOf(Stream stream)
{
    return reinterpret_cast<HANDLE>(_get_osfhandle(static_cast<int>(stream)));
}

HANDLE jobFor(HANDLE process, std::uint64_t memory, DWORD flags)
{
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = flags | (memory > 0 ? JOB_OBJECT_LIMIT_PROCESS_MEMORY : 0);
    limits.ProcessMemoryLimit = memory;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof(limits));
    AssignProcessToJobObject(job, process);
    return job;
}

} // namespace

void limitMemory(std::uint64_t bytes)
{
    CloseHandle(jobFor(GetCurrentProcess(), bytes, 0));
}

void releasePages(const void *start, std::size_t size)
{
    // On pages that are not locked, this takes them out of the working set.
    VirtualUnlock(const_cast<void *>(start), size);
}

// Windows gives large pages only to a user with the right to lock memory.
void preferLargePages(void * /*start*/, std::size_t /*size*/) {}

void useByteStreams()
{
    for (const int descriptor : {0, 1, 2})
        _setmode(descriptor, _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    SetConsoleCP(CP_UTF8);
    if (DWORD mode = 0; GetConsoleMode(handleOf(Stream::Output), &mode))
        SetConsoleMode(handleOf(Stream::Output), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool isTerminal(Stream stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
}

int terminalColumns()
{
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    return GetConsoleScreenBufferInfo(handleOf(Stream::Output), &screen)
               ? screen.srWindow.Right - screen.srWindow.Left + 1
               : 0;
}

void setTerminalEcho(bool on)
{
    if (DWORD mode = 0; GetConsoleMode(handleOf(Stream::Input), &mode))
        SetConsoleMode(handleOf(Stream::Input),
                       on ? mode | ENABLE_ECHO_INPUT : mode & ~DWORD(ENABLE_ECHO_INPUT));
}

// The console of Windows 10 gives zeros for letters outside ASCII when it is read as bytes.
std::optional<std::string> readTerminalLine()
{
    std::wstring line;
    for (wchar_t letter = 0; letter != L'\n';) {
        if (DWORD count = 0;
            !ReadConsoleW(handleOf(Stream::Input), &letter, 1, &count, nullptr) || count == 0)
            return std::nullopt;
        if (letter != L'\r' && letter != L'\n')
            line += letter;
    }
    const std::u8string text = std::filesystem::path(line).u8string();
    return std::string(text.begin(), text.end());
}

bool setOnUsersPath(const std::filesystem::path &folder, bool on)
{
    // As it is stored, with its variables not filled in.
    constexpr DWORD AsStored = RRF_RT_REG_SZ | RRF_RT_REG_EXPAND_SZ | RRF_NOEXPAND;
    std::wstring path(1 << 16, L'\0');
    DWORD bytes = path.size() * sizeof(wchar_t);
    const LSTATUS read =
        RegGetValueW(HKEY_CURRENT_USER, L"Environment", L"Path", AsStored, nullptr, path.data(), &bytes);
    if (read != ERROR_SUCCESS && read != ERROR_FILE_NOT_FOUND)
        return false;
    path.resize(path.find(L'\0'));

    const std::wstring ours = std::filesystem::path(folder).make_preferred();
    std::wstring changed;
    std::wistringstream entries(path);
    for (std::wstring entry; std::getline(entries, entry, L';');) {
        if (!entry.empty() && lstrcmpiW(entry.c_str(), ours.c_str()) != 0)
            changed += (changed.empty() ? L"" : L";") + entry;
    }
    if (on)
        changed += (changed.empty() ? L"" : L";") + ours;
    if (RegSetKeyValueW(HKEY_CURRENT_USER, L"Environment", L"Path", REG_EXPAND_SZ, changed.c_str(),
                        (changed.size() + 1) * sizeof(wchar_t)) != ERROR_SUCCESS)
        return false;
    SendMessageTimeoutW(HWND_BROADCAST, WM_SETTINGCHANGE, 0, reinterpret_cast<LPARAM>(L"Environment"),
                        SMTO_ABORTIFHUNG, 2000, nullptr);
    return true;
}

void native::drainInput()
{
    char byte = 0;
    DWORD count = 0;
    while (ReadFile(GetStdHandle(STD_INPUT_HANDLE), &byte, 1, &count, nullptr) && count > 0) {
    }
}

void native::leadGroup(std::uint64_t /*memory*/) {}

native::Group native::groupOf(std::int64_t process, std::uint64_t memory)
{
    HANDLE handle = OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, static_cast<DWORD>(process));
    HANDLE job = jobFor(handle, memory, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE);
    CloseHandle(handle);
    return reinterpret_cast<Group>(job);
}

void native::killGroup(Group group)
{
    TerminateJobObject(reinterpret_cast<HANDLE>(group), 1);
}

void native::releaseGroup(Group group)
{
    // What outlives its parent on purpose, such as a credential cache, is left running.
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION none{};
    SetInformationJobObject(reinterpret_cast<HANDLE>(group), JobObjectExtendedLimitInformation, &none,
                            sizeof(none));
    CloseHandle(reinterpret_cast<HANDLE>(group));
}

} // namespace dd::platform

#endif

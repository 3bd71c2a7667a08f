#ifdef _WIN32

#include "platform/native.h"

#include <aclapi.h>
#include <io.h>
#include <windows.h>

namespace dd::platform {

namespace {

HANDLE handleOf(int descriptor)
{
    return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

/// Windows' locks bar reading and writing too, so ours is on a byte that no file reaches.
OVERLAPPED farByte()
{
    OVERLAPPED place{};
    place.OffsetHigh = 0x7fffffff;
    return place;
}

/// In the form that lifts the limit of 260 characters.
std::wstring longName(const native::Path &path)
{
    const std::wstring name = absolute(path).lexically_normal().make_preferred().native();
    if (name.starts_with(LR"(\\?\)"))
        return name;
    return name.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + name.substr(1) : LR"(\\?\)" + name;
}

bool isCrowd(PSID who)
{
    return IsWellKnownSid(who, WinWorldSid) || IsWellKnownSid(who, WinAuthenticatedUserSid) ||
           IsWellKnownSid(who, WinBuiltinUsersSid);
}

} // namespace

bool native::lock(int descriptor, LockMode mode, bool wait)
{
    OVERLAPPED place = farByte();
    const DWORD flags =
        (mode == LockMode::Exclusive ? LOCKFILE_EXCLUSIVE_LOCK : 0) | (wait ? 0 : LOCKFILE_FAIL_IMMEDIATELY);
    return LockFileEx(handleOf(descriptor), flags, 0, 1, 0, &place) != 0;
}

void native::unlock(int descriptor)
{
    OVERLAPPED place = farByte();
    UnlockFileEx(handleOf(descriptor), 0, 1, 0, &place);
}

bool native::flush(int descriptor)
{
    return FlushFileBuffers(handleOf(descriptor)) != 0;
}

void native::flushFolder(const Path &folder)
{
    HANDLE handle = CreateFileW(longName(folder).c_str(), GENERIC_WRITE,
                                FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle == INVALID_HANDLE_VALUE)
        return;
    FlushFileBuffers(handle);
    CloseHandle(handle);
}

bool native::replaceFile(const Path &from, const Path &to)
{
    // A reader or a virus scanner may hold the old file for a moment.
    for (int attempt = 0; attempt < 40; ++attempt) {
        if (MoveFileExW(longName(from).c_str(), longName(to).c_str(),
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return true;
        if (GetLastError() != ERROR_ACCESS_DENIED && GetLastError() != ERROR_SHARING_VIOLATION)
            break;
        Sleep(25);
    }
    return false;
}

bool native::isReadableByOthers(const Path &path)
{
    PACL list = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (GetNamedSecurityInfoW(longName(path).c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr,
                              nullptr, &list, nullptr, &descriptor) != ERROR_SUCCESS)
        return false;
    bool readable = list == nullptr;
    for (DWORD i = 0; !readable && i < list->AceCount; ++i) {
        ACCESS_ALLOWED_ACE *entry = nullptr;
        readable = GetAce(list, i, reinterpret_cast<void **>(&entry)) &&
                   entry->Header.AceType == ACCESS_ALLOWED_ACE_TYPE &&
                   (entry->Mask & (FILE_READ_DATA | GENERIC_READ | GENERIC_ALL)) != 0 &&
                   isCrowd(&entry->SidStart);
    }
    LocalFree(descriptor);
    return readable;
}

std::string native::peek(const Path &path, std::size_t limit)
{
    HANDLE file = CreateFileW(longName(path).c_str(), GENERIC_READ,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                              FILE_FLAG_OPEN_REPARSE_POINT, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return {};
    std::string bytes(
        GetFileType(file) == FILE_TYPE_DISK ? std::min<std::size_t>(limit, GetFileSize(file, nullptr)) : 0,
        '\0');
    DWORD count = 0;
    bytes.resize(!bytes.empty() &&
                         ReadFile(file, bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr)
                     ? count
                     : 0);
    CloseHandle(file);
    return bytes;
}

// Its cache writes behind by itself.
void native::startFlush(int /*descriptor*/) {}

} // namespace dd::platform

#endif

#ifdef _WIN32

#include "platform/native.h"

#include <aclapi.h>
#include <array>
#include <atomic>
#include <fcntl.h>
#include <io.h>
#include <sddl.h>
#include <windows.h>

namespace dd::platform {

namespace {

constexpr DWORD ShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

HANDLE handleOfDescriptor(int descriptor)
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
    std::wstring name(GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
    name.resize(GetFullPathNameW(path.c_str(), static_cast<DWORD>(name.size()), name.data(), nullptr));
    if (name.starts_with(LR"(\\?\)"))
        return name;
    return name.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + name.substr(1) : LR"(\\?\)" + name;
}

std::wstring usualName(const std::wstring &name)
{
    return name.starts_with(LR"(\\?\UNC\)") ? L'\\' + name.substr(7) : name.substr(4);
}

/// A file that a cloud drive has yet to download is a reparse point too, but stands for no other name.
FileKind kindOfFound(const WIN32_FIND_DATAW &found)
{
    if ((found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
        IsReparseTagNameSurrogate(found.dwReserved0))
        return FileKind::Other;
    return (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileKind::Folder : FileKind::File;
}

std::vector<native::Entry> entriesLike(const std::wstring &pattern)
{
    std::vector<native::Entry> entries;
    WIN32_FIND_DATAW found{};
    HANDLE search =
        FindFirstFileExW(pattern.c_str(), FindExInfoBasic, &found, FindExSearchNameMatch, nullptr, 0);
    if (search == INVALID_HANDLE_VALUE)
        return entries;
    do {
        if (const std::wstring_view name = found.cFileName; name != L"." && name != L"..")
            entries.push_back(
                {name, kindOfFound(found), std::uint64_t(found.nFileSizeHigh) << 32 | found.nFileSizeLow});
    } while (FindNextFileW(search, &found));
    FindClose(search);
    return entries;
}

bool failedForBeingHeld()
{
    return GetLastError() == ERROR_ACCESS_DENIED || GetLastError() == ERROR_SHARING_VIOLATION;
}

/// Frees the name of a file that is held. If it cannot be deleted yet, the next call for its folder does
/// that.
bool moveAside(const std::wstring &name)
{
    static std::atomic<unsigned> count = 0;
    const std::wstring folder = name.substr(0, name.rfind(L'\\') + 1);
    const std::wstring aside = folder + L"tmp_gone_" + std::to_wstring(GetCurrentProcessId()) + L'_' +
                               std::to_wstring(GetTickCount64()) + L'_' + std::to_wstring(++count);
    const bool moved = MoveFileExW(name.c_str(), aside.c_str(), 0) != 0;
    for (const native::Entry &entry : entriesLike(folder + L"tmp_gone_*"))
        DeleteFileW((folder + entry.name.native()).c_str());
    return moved;
}

std::wstring ownSid()
{
    alignas(TOKEN_USER) std::array<char, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> user{};
    DWORD size = 0;
    wchar_t *text = nullptr;
    if (!GetTokenInformation(GetCurrentProcessToken(), TokenUser, user.data(), user.size(), &size) ||
        !ConvertSidToStringSidW(reinterpret_cast<TOKEN_USER *>(user.data())->User.Sid, &text))
        return {};
    std::wstring sid = text;
    LocalFree(text);
    return sid;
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
    return LockFileEx(handleOfDescriptor(descriptor), flags, 0, 1, 0, &place) != 0;
}

void native::unlock(int descriptor)
{
    OVERLAPPED place = farByte();
    UnlockFileEx(handleOfDescriptor(descriptor), 0, 1, 0, &place);
}

bool native::flush(int descriptor)
{
    return FlushFileBuffers(handleOfDescriptor(descriptor)) != 0;
}

void native::flushFolder(const Path &folder)
{
    HANDLE handle = CreateFileW(longName(folder).c_str(), GENERIC_WRITE, ShareAll, nullptr, OPEN_EXISTING,
                                FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle == INVALID_HANDLE_VALUE)
        return;
    FlushFileBuffers(handle);
    CloseHandle(handle);
}

bool native::replaceFile(const Path &from, const Path &to, Swap swap)
{
    constexpr ULONGLONG PatienceMs = 5000;
    const std::wstring source = longName(from), target = longName(to);
    for (const ULONGLONG start = GetTickCount64(); GetTickCount64() - start < PatienceMs;) {
        if (MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return true;
        if (!failedForBeingHeld() || kindOf(to) == FileKind::Folder)
            break;
        if (swap == Swap::Atomic || !moveAside(target))
            Sleep(5);
    }
    return false;
}

bool native::removeFile(const Path &path)
{
    const std::wstring name = longName(path);
    if (kindOf(path) != FileKind::File)
        return DeleteFileW(name.c_str()) != 0;
    // Git's objects are read-only, and Windows does not delete such files.
    SetFileAttributesW(name.c_str(), FILE_ATTRIBUTE_NORMAL);
    HANDLE alone =
        CreateFileW(name.c_str(), DELETE, 0, nullptr, OPEN_EXISTING, FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    return alone == INVALID_HANDLE_VALUE ? moveAside(name) : CloseHandle(alone) != 0;
}

std::FILE *native::openToRead(const Path &path)
{
    HANDLE file =
        CreateFileW(longName(path).c_str(), GENERIC_READ, ShareAll, nullptr, OPEN_EXISTING, 0, nullptr);
    return file == INVALID_HANDLE_VALUE
               ? nullptr
               : _fdopen(_open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_RDONLY | _O_NOINHERIT),
                         "rb");
}

FileKind native::kindOf(const Path &path)
{
    const std::wstring name = longName(path);
    const DWORD attributes = GetFileAttributesW(name.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return FileKind::Missing;
    if ((attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0)
        return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileKind::Folder : FileKind::File;
    const std::vector<Entry> itself = entriesLike(name);
    return itself.empty() ? FileKind::Other : itself.front().kind;
}

std::vector<native::Entry> native::entriesOf(const Path &folder)
{
    return entriesLike(longName(folder / L"*"));
}

native::Path native::realPath(const Path &path)
{
    HANDLE file = CreateFileW(longName(path).c_str(), 0, ShareAll, nullptr, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return path.has_relative_path() && path.has_parent_path()
                   ? realPath(path.parent_path()) / path.filename()
                   : path;
    std::wstring name(GetFinalPathNameByHandleW(file, nullptr, 0, 0), L'\0');
    name.resize(GetFinalPathNameByHandleW(file, name.data(), static_cast<DWORD>(name.size()), 0));
    CloseHandle(file);
    return name.empty() ? path : Path(usualName(name));
}

void native::makePrivate(const Path &path)
{
    // All rights, passed on to what is inside, and none taken from above. Besides this user they go to the
    // system, to administrators, who can so read a backup on another machine, and to the file's owner, who on
    // a share is an account of the server's.
    static const std::wstring rules =
        L"D:P(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)(A;OICI;FA;;;OW)(A;OICI;FA;;;" + ownSid() + L')';
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (!ConvertStringSecurityDescriptorToSecurityDescriptorW(rules.c_str(), SDDL_REVISION_1, &descriptor,
                                                              nullptr))
        return;
    SetFileSecurityW(longName(path).c_str(), DACL_SECURITY_INFORMATION, descriptor);
    LocalFree(descriptor);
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
    HANDLE file = CreateFileW(longName(path).c_str(), GENERIC_READ, ShareAll, nullptr, OPEN_EXISTING,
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

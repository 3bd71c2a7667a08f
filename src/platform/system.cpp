#include "platform/system.h"

#include <QDir>
#include <QTemporaryFile>

namespace dd::platform {

namespace {

native::Path pathOf(const QString &path)
{
    return QFile(path).filesystemFileName();
}

QString textOf(const native::Path &path)
{
    return QDir::fromNativeSeparators(QFile(path).fileName());
}

} // namespace

bool lockFile(QFileDevice &file, LockMode mode, bool wait)
{
    return native::lock(file.handle(), mode, wait);
}

void unlockFile(QFileDevice &file)
{
    native::unlock(file.handle());
}

bool flushToDisk(QFileDevice &file)
{
    return file.flush() && native::flush(file.handle());
}

std::string peekFile(const QString &path, std::size_t limit)
{
    return native::peek(pathOf(path), limit);
}

void flushFolder(const QString &path)
{
    native::flushFolder(pathOf(path));
}

bool replaceFile(const QString &from, const QString &to, Swap swap)
{
    return native::replaceFile(pathOf(from), pathOf(to), swap);
}

bool removeFile(const QString &path)
{
    return native::removeFile(pathOf(path));
}

bool openToRead(QFile &file)
{
#ifdef Q_OS_WIN
    if (const bool isResource = file.fileName().startsWith(u':'); !isResource) {
        std::FILE *stream = native::openToRead(file.filesystemFileName());
        return stream && file.open(stream, QIODevice::ReadOnly, QFile::AutoCloseHandle);
    }
#endif
    return file.open(QIODevice::ReadOnly);
}

std::string_view mapPart(QFileDevice &file, std::uint64_t offset, std::uint64_t size)
{
    const auto map = [&] { return file.map(static_cast<qint64>(offset), static_cast<qint64>(size)); };
    const uchar *mapped = map();
#ifdef Q_OS_WIN
    // Qt's maps of a file share a section of the size that it first had, until one of them fails.
    mapped = mapped ? mapped : map();
#endif
    return {reinterpret_cast<const char *>(mapped), mapped ? static_cast<std::size_t>(size) : 0};
}

std::string_view mapWhole(QFile &file)
{
    const qint64 size = openToRead(file) ? file.size() : 0;
    return size > 0 ? mapPart(file, 0, static_cast<std::uint64_t>(size)) : std::string_view();
}

bool isReadableByOthers(const QString &path)
{
    return native::isReadableByOthers(pathOf(path));
}

void makePrivate(const QString &path)
{
    native::makePrivate(pathOf(path));
}

bool openPrivately(QTemporaryFile &file)
{
    const bool opened = file.open();
#ifdef Q_OS_WIN
    // Elsewhere Qt sees to that.
    if (opened)
        makePrivate(file.fileName());
#endif
    return opened;
}

FileKind kindOf(const QString &path)
{
    return native::kindOf(pathOf(path));
}

std::vector<Entry> entriesOf(const QString &folder)
{
    std::vector<Entry> entries;
    if (kindOf(folder) != FileKind::Folder)
        return entries;
    for (const native::Entry &entry : native::entriesOf(pathOf(folder)))
        entries.push_back({textOf(entry.name), entry.kind, entry.size});
    return entries;
}

QString realPath(const QString &path)
{
    return textOf(native::realPath(pathOf(path)));
}

QString realPathIfThere(const QString &path)
{
    return QFileInfo::exists(path) ? realPath(path) : QString();
}

} // namespace dd::platform

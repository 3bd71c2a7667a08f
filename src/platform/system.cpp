#include "platform/system.h"

#include <QFile>

namespace dd::platform {

namespace {

native::Path pathOf(const QString &path)
{
    return QFile(path).filesystemFileName();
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

bool replaceFile(const QString &from, const QString &to)
{
    return native::replaceFile(pathOf(from), pathOf(to));
}

bool isReadableByOthers(const QString &path)
{
    return native::isReadableByOthers(pathOf(path));
}

} // namespace dd::platform

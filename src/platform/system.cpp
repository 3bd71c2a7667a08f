#include "platform/system.h"

#include <QCoreApplication>
#include <QFile>
#include <QProcess>
#include <QVariant>

namespace dd::platform {

namespace {

constexpr const char *GroupProperty = "group";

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

void isolate(QProcess &process, std::uint64_t memory)
{
#ifndef Q_OS_WIN
    process.setChildProcessModifier([memory] { native::leadGroup(memory); });
#endif
    QObject::connect(&process, &QProcess::started, [&process, memory] {
        const native::Group group = native::groupOf(process.processId(), memory);
        process.setProperty(GroupProperty, qint64(group));
        QObject::connect(&process, &QObject::destroyed, [group] { native::releaseGroup(group); });
    });
}

void killTree(QProcess &process)
{
    if (const qint64 group = process.property(GroupProperty).toLongLong();
        group != 0 && process.processId() > 0)
        native::killGroup(group);
    process.kill();
}

void startKept(QProcess &process, const QString &program, const QStringList &arguments)
{
#ifdef Q_OS_WIN
    isolate(process);
    QObject::connect(&process, &QProcess::finished,
                     [&process] { native::killGroup(process.property(GroupProperty).toLongLong()); });
    process.start(program, arguments);
#else
    process.start(QCoreApplication::applicationDirPath() + "/deaddrop",
                  QStringList{KeeperFlag, QString::number(QCoreApplication::applicationPid()), program} +
                      arguments);
#endif
}

void endKept(QProcess &process)
{
#ifdef Q_OS_WIN
    killTree(process);
#else
    process.terminate();
#endif
}

} // namespace dd::platform

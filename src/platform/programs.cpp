#include "platform/programs.h"

#include <QCoreApplication>
#include <QProcess>
#include <QVariant>

namespace dd::platform {

namespace {

constexpr const char *GroupProperty = "group";

} // namespace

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

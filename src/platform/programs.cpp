#include "platform/programs.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QVariant>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace dd::platform {

namespace {

constexpr const char *GroupProperty = "group";

bool isBatchFile(const QString &file)
{
    return IsWindows && QStringList{"bat", "cmd"}.contains(QFileInfo(file).suffix(), Qt::CaseInsensitive);
}

} // namespace

bool isInFlatpak()
{
    return qEnvironmentVariableIsSet("FLATPAK_ID");
}

QString usersFolder(const char *variable, const char *usual)
{
    const QString named =
        qEnvironmentVariable(QByteArray(isInFlatpak() ? "HOST_" : "").append(variable).constData());
    return named.isEmpty() ? QDir::home().filePath(usual) : named;
}

QString ownProgram(const QString &name)
{
#ifdef Q_OS_WIN
    return QCoreApplication::applicationDirPath() + u'/' + name + ".exe";
#else
    return QCoreApplication::applicationDirPath() + u'/' + name;
#endif
}

QString locateProgram(const QString &program, const QStringList &folders)
{
    if (!QDir::fromNativeSeparators(program).contains(u'/'))
        return QStandardPaths::findExecutable(program, folders);
    // Qt tries Windows' endings only on a bare name.
    const QFileInfo file(program);
    return QStandardPaths::findExecutable(file.fileName(), {file.absolutePath()});
}

std::optional<QString> batchCommandLine(const QString &file, const QStringList &arguments)
{
    static const QRegularExpression lineBreak("[\r\n]");
    static const QRegularExpression backslashesBeforeQuote(R"((\\+)("|\z))");
    QStringList words;
    for (QString word : QStringList{QDir::toNativeSeparators(file)} + arguments) {
        if (word.contains(lineBreak))
            return std::nullopt;
        // A percent sign cannot be escaped, but an empty part of %cd% can keep it from starting a variable.
        word.replace(backslashesBeforeQuote, R"(\1\1\2)").replace(u'"', R"("")").replace(u'%', "%%cd:~,%");
        words << u'"' + word + u'"';
    }
    return "/e:ON /v:OFF /d /s /c \"" + words.join(u' ') + u'"';
}

bool canTake(const QString &program, const QStringList &arguments)
{
    return !isBatchFile(locateProgram(program)) || batchCommandLine(program, arguments).has_value();
}

void start(QProcess &process, const QString &program, const QStringList &arguments)
{
#ifdef Q_OS_WIN
    const QString file = locateProgram(program);
    const bool isBatch = isBatchFile(file);
    const std::optional<QString> line = isBatch ? batchCommandLine(file, arguments) : QString();
    process.setNativeArguments(line.value_or(QString()));
    if (file.isEmpty() || !line)
        process.start(QString(), {});
    else if (isBatch)
        process.start(qEnvironmentVariable("SystemRoot", "C:/Windows") + "/System32/cmd.exe", {});
    else
        process.start(file, arguments);
#else
    process.start(program, arguments);
#endif
}

void isolate(QProcess &process, std::uint64_t memory)
{
#ifdef Q_OS_WIN
    // It waits until it is in its job, or what it started first would be outside.
    const auto child = std::make_shared<PROCESS_INFORMATION *>();
    process.setCreateProcessArgumentsModifier([child](QProcess::CreateProcessArguments *arguments) {
        arguments->flags |= CREATE_SUSPENDED | CREATE_NO_WINDOW;
        *child = arguments->processInformation;
    });
    const auto resume = [child] { ResumeThread((*child)->hThread); };
#else
    process.setChildProcessModifier([memory] { native::leadGroup(memory); });
    const auto resume = [] {};
#endif
    const auto enterGroup = [&process, memory, resume] {
        const native::Group group = native::groupOf(process.processId(), memory);
        process.setProperty(GroupProperty, qint64(group));
        QObject::connect(&process, &QObject::destroyed, [group] { native::releaseGroup(group); });
        resume();
    };
    QObject::disconnect(&process, &QProcess::started, &process, nullptr);
    QObject::connect(&process, &QProcess::started, &process, enterGroup, Qt::DirectConnection);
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
    QObject::connect(
        &process, &QProcess::finished, &process,
        [&process] { native::killGroup(process.property(GroupProperty).toLongLong()); },
        Qt::SingleShotConnection);
    start(process, program, arguments);
#else
    process.start(ownProgram(),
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

// Stands in for other programs in the tests that run on every system, where there may be no shell.
//   --linger FILE   starts a copy of itself that locks FILE, and both sleep
//   -c COMMAND      as sh, for one simple command, which is all that Git asks of it for a folder
//   anything else   says how it was started, as JSON, and adds that to the file that STAND_IN_LOG names

#include "platform/system.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QThread>

namespace {

int linger(const QStringList &arguments)
{
    QProcess child;
    QFile file(arguments.value(1));
    if (arguments.size() == 2)
        child.start(QCoreApplication::applicationFilePath(), arguments + QStringList{"child"});
    else if (!file.open(QIODevice::ReadWrite) ||
             !dd::platform::lockFile(file, dd::platform::LockMode::Exclusive, true))
        return 1;
    QThread::sleep(300);
    return 0;
}

int runAsShell(const QString &command)
{
    static const QRegularExpression word(R"((?:'[^']*'|\\.|[^\s'\\])+)"), quoted(R"('([^']*)'|\\(.))");
    QStringList words;
    for (const auto &match : word.globalMatch(command))
        words << match.captured().replace(quoted, R"(\1\2)");
    if (!words.value(0).startsWith("git-"))
        return 127;
    QProcess git;
    git.setProcessChannelMode(QProcess::ForwardedChannels);
    git.setInputChannelMode(QProcess::ForwardedInputChannel);
    words.first().remove(0, 4);
    git.start("git", words);
    return git.waitForFinished(-1) ? git.exitCode() : 127;
}

int describe(const QStringList &arguments)
{
    QJsonObject variables;
    const auto environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : environment.keys())
        variables[name] = environment.value(name);
    QFile input, output, log(qEnvironmentVariable("STAND_IN_LOG"));
    if (!input.open(stdin, QIODevice::ReadOnly) || !output.open(stdout, QIODevice::WriteOnly))
        return 1;
    const QByteArray json = QJsonDocument({{"folder", QDir::currentPath()},
                                           {"arguments", QJsonArray::fromStringList(arguments)},
                                           {"variables", variables},
                                           {"input", QString::fromUtf8(input.readAll())}})
                                .toJson(QJsonDocument::Compact);
    output.write(json);
    if (!log.fileName().isEmpty() && log.open(QIODevice::Append))
        log.write(json);
    return 0;
}

} // namespace

int main(int argc, char **argv)
{
    dd::platform::useByteStreams();
    const QCoreApplication application(argc, argv);
    // As the C library parts them, like Node.js and Python. Qt follows older rules on Windows.
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments << QString::fromLocal8Bit(argv[i]);
    if (arguments.value(0) == "--linger")
        return linger(arguments);
    return arguments.value(0) == "-c" ? runAsShell(arguments.value(1)) : describe(arguments);
}

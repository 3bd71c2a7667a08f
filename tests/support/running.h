#pragma once

#include "support/world.h"

#include <QProcess>

namespace dd::testing {

/// `deaddrop work` with a shell script as its command, in the background. The script finds the test's folder
/// in `$T`.
class Running
{
public:
    Running(const World &world, const User &user, const QString &script, const QStringList &flags = {})
    {
        Command command = user.command(QStringList{"work"} + flags + QStringList{"--", "sh", "-c", script});
        command.environment.insert("T", world.path("."));
        m_process.setProcessEnvironment(command.environment);
        m_process.setProcessChannelMode(QProcess::MergedChannels);
        m_process.start(command.program, command.arguments);
    }
    ~Running()
    {
        m_process.terminate();
        m_process.waitForFinished();
    }

    QProcess &process() { return m_process; }
    QString output()
    {
        m_process.waitForReadyRead(0);
        return m_output += m_process.readAll();
    }
    /// Its exit status, once it has ended by itself.
    int status()
    {
        return m_process.waitForFinished(90'000) || m_process.state() == QProcess::NotRunning
                   ? m_process.exitCode()
                   : -1;
    }

private:
    QProcess m_process;
    QString m_output;
};

} // namespace dd::testing

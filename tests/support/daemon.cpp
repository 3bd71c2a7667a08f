#include "support/daemon.h"

#include "base/files.h"
#include "platform/programs.h"
#include "support/world.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>

namespace dd::testing {

quint16 freePort()
{
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

Daemon::Daemon(const QString &program, const QStringList &arguments, quint16 port) : m_port(port)
{
    platform::isolate(m_process);
    m_process.start(program, arguments);
    for (const QDeadlineTimer deadline(20'000); !m_process.waitForFinished(10) &&
                                                m_process.state() != QProcess::NotRunning &&
                                                !deadline.hasExpired();) {
        QTcpSocket probe;
        probe.connectToHost(QHostAddress::LocalHost, port);
        if (probe.waitForConnected(100))
            return;
    }
    throw std::runtime_error(program.toStdString() +
                             " did not start: " + m_process.readAllStandardError().toStdString());
}

Daemon::~Daemon()
{
    platform::killTree(m_process);
    m_process.waitForFinished();
}

std::unique_ptr<Daemon> gitDaemon(const QString &folder)
{
    const quint16 port = freePort();
    return std::make_unique<Daemon>("git",
                                    QStringList{"daemon", "--listen=127.0.0.1",
                                                "--port=" + QString::number(port), "--export-all",
                                                "--base-path=" + folder},
                                    port);
}

SshServer::SshServer(const QString &folder, bool known)
{
    const quint16 port = freePort();
    QDir().mkpath(folder);
    // sshd wants this when it runs as root.
    QDir().mkpath("/run/sshd");
    for (const char *key : {"/host", "/user"})
        must(runCommand(
            {.program = "ssh-keygen", .arguments = {"-q", "-t", "ed25519", "-N", "", "-f", folder + key}}));
    const auto filled = [&](const char *text) { return QString(text).arg(folder).arg(port).toUtf8(); };
    writeFile(
        folder + "/sshd_config",
        filled("ListenAddress 127.0.0.1:%2\nHostKey %1/host\nAuthorizedKeysFile %1/user.pub\nPidFile none\n"
               "StrictModes no\nUsePAM no\nPasswordAuthentication no\nAcceptEnv GIT_PROTOCOL\n"));
    writeFile(folder + "/config",
              filled("Host forge\nHostName 127.0.0.1\nPort %2\nIdentityFile %1/user\nIdentitiesOnly yes\n"
                     "UserKnownHostsFile %1/known\nGlobalKnownHostsFile /dev/null\n"));
    writeFile(folder + "/known",
              known ? "[127.0.0.1]:" + QByteArray::number(port) + ' ' + readSmallFile(folder + "/host.pub")
                    : "");
    m_daemon = std::make_unique<Daemon>("/usr/sbin/sshd",
                                        QStringList{"-D", "-e", "-f", folder + "/sshd_config"}, port);
    qputenv("GIT_SSH_COMMAND", ("ssh -F " + folder + "/config").toUtf8());
}

SshServer::~SshServer()
{
    qunsetenv("GIT_SSH_COMMAND");
}

} // namespace dd::testing

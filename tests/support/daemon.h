#pragma once

#include <QProcess>
#include <QString>

#include <memory>

namespace dd::testing {

/// A port on loopback that was free a moment ago.
quint16 freePort();

/// A real server on loopback, which ends with this object.
class Daemon
{
public:
    /// Waits until it listens on `port`.
    Daemon(const QString &program, const QStringList &arguments, quint16 port);
    ~Daemon();

    QString address() const { return "127.0.0.1:" + QString::number(m_port); }

private:
    QProcess m_process;
    quint16 m_port;
};

/// Serves the repositories in `folder`.
std::unique_ptr<Daemon> gitDaemon(const QString &folder);

/// OpenSSH, which this process's Git reaches by the host alias `forge` while this lasts.
class SshServer
{
public:
    /// Unless `known`, the client has yet to confirm the host's key.
    explicit SshServer(const QString &folder, bool known = true);
    ~SshServer();

    static QString url(const QString &path) { return "ssh://forge" + path; }

private:
    std::unique_ptr<Daemon> m_daemon;
};

} // namespace dd::testing

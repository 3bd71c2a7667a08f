#include "desktop/app/runningwindow.h"

#include "base/digest.h"
#include "service/session/home.h"

#include <QLocalSocket>

namespace dd {

namespace {

QString windowSocketFor(const QString &home)
{
    return "deaddrop-window-" + QString::number(checksumOf(Home(home).path().toStdString()), 16);
}

bool reach(QLocalSocket &socket, const QString &home)
{
    socket.connectToServer(windowSocketFor(home));
    return socket.waitForConnected(1000);
}

} // namespace

bool RunningWindow::raise(const QString &home)
{
    QLocalSocket socket;
    return reach(socket, home) && socket.write("!") == 1 && socket.waitForBytesWritten(1000);
}

RunningWindow::RunningWindow(const QString &home, const std::function<void()> &onAsked)
{
    if (QLocalSocket other; reach(other, home))
        return;
    // One that crashed has left its socket behind.
    QLocalServer::removeServer(windowSocketFor(home));
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    m_server.listen(windowSocketFor(home));
    QObject::connect(&m_server, &QLocalServer::newConnection, &m_server, [this, onAsked] {
        QLocalSocket *socket = m_server.nextPendingConnection();
        QObject::connect(socket, &QLocalSocket::readyRead, socket, onAsked);
        QObject::connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
    });
}

} // namespace dd

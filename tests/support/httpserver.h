#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

#include <functional>
#include <memory>

class QTcpSocket;

namespace dd::testing {

struct HttpRequest {
    QByteArray method, target, body;
    /// By lower-case name.
    QMap<QByteArray, QByteArray> headers;
};

/// Answers each request on a loopback port, on a thread of its own, with the bytes of a whole response.
/// An empty response drops the connection.
class HttpServer
{
public:
    using Handler = std::function<QByteArray(const HttpRequest &)>;
    /// Writes to the socket itself, at any pace.
    using Conversation = std::function<void(const HttpRequest &, QTcpSocket &)>;
    explicit HttpServer(const Handler &handler);
    explicit HttpServer(Conversation conversation);
    ~HttpServer();

    quint16 port() const;
    QString url(const QString &path) const
    {
        return QStringLiteral("http://127.0.0.1:%1/%2").arg(port()).arg(path);
    }

private:
    class Listener;
    std::unique_ptr<Listener> m_listener;
};

QByteArray httpResponse(const QByteArray &status, const QByteArray &headers = {},
                        const QByteArray &body = {});
/// Git's own `http-backend` over the repositories in `folder`, with pushes allowed.
QByteArray serveGit(const QString &folder, const HttpRequest &request);

} // namespace dd::testing

#include "support/httpserver.h"

#include "support/world.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>

#include <atomic>
#include <future>

namespace dd::testing {

namespace {

constexpr int SocketWaitMs = 10'000;

QByteArray readHttpLine(QTcpSocket &socket)
{
    while (!socket.canReadLine() && socket.waitForReadyRead(SocketWaitMs)) {
    }
    return socket.readLine().trimmed();
}

QByteArray readExactly(QTcpSocket &socket, qint64 count)
{
    while (socket.bytesAvailable() < count && socket.waitForReadyRead(SocketWaitMs)) {
    }
    return socket.read(count);
}

HttpRequest readHttpRequest(QTcpSocket &socket)
{
    const QByteArrayList first = readHttpLine(socket).split(' ');
    HttpRequest request{first.value(0), first.value(1)};
    for (QByteArray line = readHttpLine(socket); !line.isEmpty(); line = readHttpLine(socket))
        request.headers[line.left(line.indexOf(':')).toLower()] = line.mid(line.indexOf(':') + 1).trimmed();
    if (request.headers.take("transfer-encoding") != "chunked") {
        request.body = readExactly(socket, request.headers.value("content-length").toLongLong());
        return request;
    }
    for (qint64 size = 1; size > 0; readHttpLine(socket)) {
        size = readHttpLine(socket).toLongLong(nullptr, 16);
        request.body += readExactly(socket, size);
    }
    return request;
}

} // namespace

class HttpServer::Listener : public QThread
{
public:
    explicit Listener(Conversation conversation) : m_conversation(std::move(conversation)) {}

    std::promise<quint16> listening;
    quint16 port = 0;

protected:
    void run() override
    {
        struct Acceptor : QTcpServer {
            std::function<void(qintptr)> accept;
            void incomingConnection(qintptr handle) override { accept(handle); }
        } server;
        std::vector<std::unique_ptr<QThread>> connections;
        server.accept = [&](qintptr handle) {
            connections.emplace_back(QThread::create([this, handle] { answer(handle); }))->start();
        };
        server.listen(QHostAddress::LocalHost);
        listening.set_value(server.serverPort());
        while (!isInterruptionRequested())
            server.waitForNewConnection(20);
        for (const auto &connection : connections)
            connection->wait();
    }

private:
    void answer(qintptr handle) const
    {
        QTcpSocket socket;
        socket.setSocketDescriptor(handle);
        m_conversation(readHttpRequest(socket), socket);
        while (socket.bytesToWrite() > 0 && socket.waitForBytesWritten(SocketWaitMs)) {
        }
        socket.close();
    }

    Conversation m_conversation;
};

HttpServer::HttpServer(const Handler &handler)
    : HttpServer(Conversation(
          [handler](const HttpRequest &request, QTcpSocket &socket) { socket.write(handler(request)); }))
{
}

HttpServer::HttpServer(Conversation conversation)
    : m_listener(std::make_unique<Listener>(std::move(conversation)))
{
    auto port = m_listener->listening.get_future();
    m_listener->start();
    m_listener->port = port.get();
}

HttpServer::~HttpServer()
{
    m_listener->requestInterruption();
    m_listener->wait();
}

quint16 HttpServer::port() const
{
    return m_listener->port;
}

QByteArray httpResponse(const QByteArray &status, const QByteArray &headers, const QByteArray &body)
{
    return "HTTP/1.1 " + status +
           "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n" + headers +
           "\r\n" + body;
}

QByteArray serveGit(const QString &folder, const HttpRequest &request)
{
    Command command{.program = "git", .arguments = {"http-backend"}, .input = request.body};
    const QByteArrayList target = request.target.split('?');
    const std::initializer_list<std::pair<QString, QString>> variables{
        {"GIT_PROJECT_ROOT", folder},
        {"GIT_HTTP_EXPORT_ALL", "1"},
        {"REMOTE_USER", "pusher"},
        {"REQUEST_METHOD", request.method},
        {"PATH_INFO", target.value(0)},
        {"QUERY_STRING", target.value(1)},
        {"CONTENT_TYPE", request.headers["content-type"]},
        {"CONTENT_LENGTH", QString::number(request.body.size())},
        {"HTTP_CONTENT_ENCODING", request.headers["content-encoding"]},
        {"GIT_PROTOCOL", request.headers["git-protocol"]}};
    for (const auto &[name, value] : variables)
        command.environment.insert(name, value);
    const QByteArray output = must(runCommand(command)).output;
    const auto split = output.indexOf("\r\n\r\n");
    const QByteArray headers = output.left(split + 2);
    const QByteArray status =
        headers.startsWith("Status: ") ? headers.mid(8, headers.indexOf('\r') - 8) : "200 OK";
    return httpResponse(status, headers, output.mid(split + 4));
}

} // namespace dd::testing

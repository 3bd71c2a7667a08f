#include "mcp/server.h"

#include "base/files.h"
#include "base/text.h"
#include "mcp/inbox.h"

#include <QElapsedTimer>

#include <cstdio>

namespace dd {

namespace {

using namespace std::chrono_literals;

constexpr std::array HandshakeVersions{"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};
constexpr const char *StatelessVersion = "2026-07-28";
constexpr const char *VersionKey = "io.modelcontextprotocol/protocolVersion";

enum class RpcError : std::int16_t {
    Parse = -32700,
    InvalidRequest = -32600,
    NoMethod = -32601,
    InvalidParams = -32602,
    UnsupportedVersion = -32022
};

QJsonObject rpcError(const QJsonValue &id, RpcError code, const QString &message,
                     const QJsonValue &data = QJsonValue::Undefined)
{
    QJsonObject error{{"code", static_cast<int>(code)}, {"message", message}};
    error.insert("data", data);
    return {{"jsonrpc", "2.0"}, {"id", id}, {"error", error}};
}

QJsonArray supportedVersions()
{
    QJsonArray versions{StatelessVersion};
    for (const char *version : HandshakeVersions)
        versions << version;
    return versions;
}

class McpServer
{
public:
    bool isInterrupted() const
    {
        return m_inbox && (m_inbox->isCancelled(m_current) || m_inbox->isOverdue());
    }

    void run(ToolSet &tools)
    {
        m_tools = &tools;
        MessageInbox &inbox = m_inbox.emplace();
        while (!inbox.isDrained()) {
            if (const auto message = inbox.take(m_waiting.empty() ? 1000ms : 50ms))
                receive(*message);
            else
                tools.idle();
            retryWaiting(false);
        }
        retryWaiting(true);
        tools.finish();
    }

private:
    struct Waiting {
        QJsonValue request;
        QElapsedTimer since;
        qint64 reported = 0;
    };
    /// An empty object for no reply, and nothing for not yet.
    using Answer = std::optional<QJsonObject>;
    static constexpr std::chrono::milliseconds Forever = 24h;

    static void send(const QJsonValue &message)
    {
        const QByteArray line = compactJson(message) + '\n';
        std::fwrite(line.constData(), 1, static_cast<std::size_t>(line.size()), stdout);
        std::fflush(stdout);
    }

    /// Returns whether the request is done with.
    bool settle(const QJsonValue &request, std::chrono::milliseconds waited)
    {
        const Answer reply = m_inbox->isCancelled(request["id"]) ? QJsonObject() : answer(request, waited);
        if (!reply)
            return false;
        const bool isSent = !m_inbox->end(request["id"]) && !reply->isEmpty();
        if (isSent)
            send(*reply);
        // Some clients give up after a minute without saying so, unless they have asked to hear of progress.
        const bool isInDoubt = waited == Forever || (waited > 55s && progressTokenOf(request).isUndefined());
        if (const auto undo = m_tools->takeUndo(); undo && (!isSent || isInDoubt))
            undo();
        else if (undo)
            m_lastTold = {request["id"], undo};
        return true;
    }

    static QJsonValue progressTokenOf(const QJsonValue &request)
    {
        return request["params"]["_meta"]["progressToken"];
    }

    static void reportProgress(Waiting &waiting)
    {
        const qint64 seconds = waiting.since.elapsed() / 1000;
        const QJsonValue token = progressTokenOf(waiting.request);
        if ((!token.isString() && !token.isDouble()) || seconds < waiting.reported + (seconds < 10 ? 1 : 5))
            return;
        waiting.reported = seconds;
        send(QJsonObject{{"jsonrpc", "2.0"},
                         {"method", "notifications/progress"},
                         {"params", QJsonObject{{"progressToken", token}, {"progress", seconds}}}});
    }

    /// A client that waits anew has given its earlier wait up, whether or not it said so.
    void endSuperseded(const QJsonValue &request)
    {
        const QJsonValue tool = request["params"]["name"];
        if (request["method"] == "tools/call" && m_tools->supersedes(tool.toString()))
            std::erase_if(m_waiting, [&](const Waiting &earlier) {
                return earlier.request["params"]["name"] == tool && settle(earlier.request, Forever);
            });
    }

    void receive(const MessageInbox::Message &message)
    {
        const QJsonArray batch = message.value.toArray();
        if (message.kind == MessageInbox::Message::TooLarge) {
            send(rpcError(QJsonValue::Null, RpcError::InvalidRequest, "The message is larger than 4 MB."));
        } else if (message.kind == MessageInbox::Message::NotJson) {
            send(rpcError(QJsonValue::Null, RpcError::Parse, "The message is not JSON."));
        } else if (!batch.isEmpty()) {
            // Only the revision of 2025-03-26 has batches. Nothing in one waits.
            QJsonArray replies;
            for (const auto &request : batch) {
                if (const Answer reply = answer(request, Forever); reply && !reply->isEmpty())
                    replies << *reply;
            }
            if (!replies.isEmpty())
                send(replies);
            m_tools->takeUndo();
        } else if (message.value["method"] == "notifications/cancelled") {
            // It crossed our reply, which the client will throw away.
            if (m_lastTold.second && message.value["params"]["requestId"] == m_lastTold.first)
                std::exchange(m_lastTold, {}).second();
        } else {
            endSuperseded(message.value);
            if (!settle(message.value, 0ms))
                m_waiting.emplace_back(Waiting{message.value, {}}).since.start();
        }
    }

    void retryWaiting(bool lastTime)
    {
        std::erase_if(m_waiting, [&](const Waiting &waiting) {
            return settle(waiting.request,
                          lastTime ? Forever : std::chrono::milliseconds(waiting.since.elapsed() + 1));
        });
        std::ranges::for_each(m_waiting, reportProgress);
    }

    Answer answer(const QJsonValue &request, std::chrono::milliseconds waited)
    {
        const QJsonValue id = request["id"];
        const QJsonValue params = request["params"];
        const bool hasId = id.isString() || id.isDouble();
        if (request["method"].isUndefined() &&
            (!request["result"].isUndefined() || !request["error"].isUndefined()))
            return QJsonObject();
        if (request["jsonrpc"] != "2.0" || !request["method"].isString() || (!hasId && !id.isUndefined()))
            return rpcError(hasId ? id : QJsonValue::Null, RpcError::InvalidRequest,
                            "The message is no JSON-RPC 2.0 request.");
        if (!hasId)
            return QJsonObject();
        if (!params.isUndefined() && !params.isObject())
            return rpcError(id, RpcError::InvalidParams, "“params” must be an object.");
        const QJsonValue stated = params["_meta"][VersionKey];
        if (!stated.isUndefined() && !supportedVersions().contains(stated)) {
            return rpcError(
                id, RpcError::UnsupportedVersion, "Unsupported protocol version",
                QJsonObject{{"requested", stated.toString()}, {"supported", supportedVersions()}});
        }
        m_current = id;
        return dispatch(id, request["method"].toString(), params, stated.toString(m_agreed), waited);
    }

    Answer dispatch(const QJsonValue &id, const QString &method, const QJsonValue &params,
                    const QString &version, std::chrono::milliseconds waited)
    {
        const bool stateless = version == StatelessVersion || method == "server/discover";
        const auto success = [&](QJsonObject result, bool cacheable = false) {
            if (stateless) {
                result["resultType"] = "complete";
                result["_meta"] = QJsonObject{{"io.modelcontextprotocol/serverInfo", m_tools->info()}};
            }
            if (stateless && cacheable) {
                result["ttlMs"] = 0;
                result["cacheScope"] = "private";
            }
            return QJsonObject{{"jsonrpc", "2.0"}, {"id", id}, {"result", result}};
        };
        const QJsonObject capabilities{{"tools", QJsonObject()}};
        if (method == "initialize") {
            const QString wanted = params["protocolVersion"].toString();
            m_agreed = contains(HandshakeVersions, wanted) ? wanted : HandshakeVersions.front();
            return success({{"protocolVersion", m_agreed},
                            {"capabilities", capabilities},
                            {"serverInfo", m_tools->info()},
                            {"instructions", m_tools->instructions()}});
        }
        if (method == "server/discover")
            return success({{"supportedVersions", supportedVersions()},
                            {"capabilities", capabilities},
                            {"instructions", m_tools->instructions()}},
                           true);
        if (method == "ping")
            return success({});
        if (method == "tools/list")
            return success({{"tools", m_tools->list()}}, true);
        if (method != "tools/call")
            return rpcError(id, RpcError::NoMethod, "Method not found: " + shortened(method, 80));

        const QJsonValue arguments = params["arguments"];
        if (!params["name"].isString() ||
            !(arguments.isObject() || arguments.isUndefined() || arguments.isNull()))
            return rpcError(id, RpcError::InvalidParams,
                            "A call needs a “name”, and “arguments” must be an object.");
        const auto result = m_tools->call(params["name"].toString(), arguments.toObject(), waited);
        if (result)
            return *result ? Answer(success(**result)) : std::nullopt;
        // From 2025-11-25 on, bad arguments are the tool's error, so that the model gets to see and mend
        // them.
        if (result.error().code == ErrorCode::Usage && version >= HandshakeVersions.front())
            return success(
                textResult({{"error", errorJson(result.error())}, {"message", result.error().text()}}, true));
        return rpcError(id, RpcError::InvalidParams, result.error().text());
    }

    ToolSet *m_tools = nullptr;
    std::optional<MessageInbox> m_inbox;
    std::vector<Waiting> m_waiting;
    QJsonValue m_current;
    /// The last request whose reply is told only once, and how to undo that.
    std::pair<QJsonValue, std::function<void()>> m_lastTold;
    QString m_agreed = HandshakeVersions.front();
};

} // namespace

Result<> serveMcp(const std::function<Result<std::unique_ptr<ToolSet>>(const Job &)> &makeTools)
{
    McpServer server;
    DD_TRY(const auto tools, makeTools({[&server] { return server.isInterrupted(); }}));
    server.run(*tools);
    return {};
}

} // namespace dd

#pragma once

#include "mcp/messagesplitter.h"

#include <QDeadlineTimer>
#include <QJsonValue>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>

namespace dd {

/// Reads messages from standard input on a thread of its own, so that a cancellation is heard during a call.
class MessageInbox
{
public:
    using Message = MessageSplitter::Message;

    MessageInbox();
    /// Waits for the input to end.
    ~MessageInbox();

    /// Waits for the next message. Nothing after the time-out, or once the input has ended and every message
    /// is taken.
    std::optional<Message> take(std::chrono::milliseconds timeout);
    /// Whether the input has ended and every message has been taken.
    bool isDrained() const;

    /// Marks a request from `take` as finished. Returns whether it was cancelled, in which case it must get
    /// no reply.
    bool end(const QJsonValue &id);
    bool isCancelled(const QJsonValue &id) const;
    /// Whether the input ended more than a few seconds ago. That gives the last requests time to finish,
    /// without letting a stalled remote keep the server alive.
    bool isOverdue() const;

private:
    void read();
    void deliver(Message message);

    mutable std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<Message> m_queue;
    std::vector<std::pair<QJsonValue, bool>> m_running;
    bool m_ended = false;
    QDeadlineTimer m_grace{QDeadlineTimer::Forever};
    std::thread m_reader;
};

} // namespace dd

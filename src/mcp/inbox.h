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

    /// Nothing after the time-out, or once the input has ended and all is taken.
    std::optional<Message> take(std::optional<std::chrono::milliseconds> timeout);
    bool isDrained() const;

    /// A request is under way from `take` until this. Returns whether it was cancelled, and so gets no reply.
    bool end(const QJsonValue &id);
    bool isCancelled(const QJsonValue &id) const;
    /// True a few seconds after the input has ended: time enough for what was asked, but not for a stalled
    /// remote.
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

#include "mcp/inbox.h"

#include "base/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cstdio>

namespace dd {

MessageInbox::MessageInbox() : m_reader([this] { read(); }) {}

MessageInbox::~MessageInbox()
{
    m_reader.join();
}

void MessageInbox::read()
{
    MessageSplitter splitter;
    for (int c = 0; c != EOF;) {
        c = std::getchar();
        const char byte = c == EOF ? '\n' : static_cast<char>(c);
        for (Message &message : splitter.feed({&byte, 1}))
            deliver(std::move(message));
    }
    const std::scoped_lock lock(m_mutex);
    m_ended = true;
    m_grace.setRemainingTime(std::chrono::seconds(5));
    m_changed.notify_all();
}

void MessageInbox::deliver(Message message)
{
    constexpr std::size_t LongestQueue = 64;
    std::unique_lock lock(m_mutex);
    const QJsonValue &value = message.value;
    if (value["method"] == "notifications/cancelled") {
        const QJsonValue id = value["params"]["requestId"];
        std::erase_if(m_queue, [&](const Message &queued) {
            return !id.isUndefined() && std::as_const(queued.value)["id"] == id;
        });
        for (auto &[running, cancelled] : m_running)
            cancelled = cancelled || running == id;
    }
    m_changed.wait(lock, [this] { return m_queue.size() < LongestQueue; });
    m_queue.push_back(std::move(message));
    m_changed.notify_all();
}

std::optional<MessageInbox::Message> MessageInbox::take(std::chrono::milliseconds timeout)
{
    std::unique_lock lock(m_mutex);
    m_changed.wait_for(lock, timeout, [this] { return m_ended || !m_queue.empty(); });
    if (m_queue.empty())
        return std::nullopt;
    Message message = std::move(m_queue.front());
    m_queue.pop_front();
    if (const QJsonValue id = std::as_const(message.value)["id"]; !id.isUndefined())
        m_running.emplace_back(id, false);
    m_changed.notify_all();
    return message;
}

bool MessageInbox::isDrained() const
{
    const std::scoped_lock lock(m_mutex);
    return m_ended && m_queue.empty();
}

bool MessageInbox::end(const QJsonValue &id)
{
    const std::scoped_lock lock(m_mutex);
    const auto request = std::ranges::find(m_running, id, &std::pair<QJsonValue, bool>::first);
    if (request == m_running.end())
        return false;
    const bool cancelled = request->second;
    m_running.erase(request);
    return cancelled;
}

bool MessageInbox::isCancelled(const QJsonValue &id) const
{
    const std::scoped_lock lock(m_mutex);
    return contains(m_running, std::pair(id, true));
}

bool MessageInbox::isOverdue() const
{
    const std::scoped_lock lock(m_mutex);
    return m_grace.hasExpired();
}

} // namespace dd

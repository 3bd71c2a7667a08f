#include "desktop/project/preview.h"

#include "service/session/session.h"

namespace dd {

namespace {

std::optional<Reply> answer(std::unique_ptr<Session> &session, const Operation &operation,
                            const QJsonObject &arguments)
{
    std::optional<Reply> reply = session ? invokeOnExcerpt(*session, operation, arguments) : std::nullopt;
    // Once the index has failed it, it would read the whole log beside the project's session.
    if (session && !session->linesIndexed())
        session.reset();
    return reply;
}

} // namespace

std::shared_future<void> Preview::start(const SessionOptions &options)
{
    m_session = std::make_shared<std::unique_ptr<Session>>();
    const auto ready = std::make_shared<std::promise<void>>();
    m_worker.post(
        &m_worker,
        [session = m_session, options, ready] {
            *session = Session::open(options).value_or(nullptr);
            answer(*session, *findOperation("board show"), {{"limit", 0}});
            ready->set_value();
            return true;
        },
        [](bool) {});
    return ready->get_future();
}

void Preview::stop()
{
    if (!m_session)
        return;
    m_worker.post(
        &m_worker,
        [session = std::exchange(m_session, nullptr)] {
            session->reset();
            return true;
        },
        [](bool) {});
}

bool Preview::read(QObject *receiver, const QString &operation, const QJsonObject &arguments,
                   std::function<void(const std::optional<Reply> &)> done)
{
    const Operation *found = findOperation(operation.toStdString());
    if (!m_session || !found || !found->fitsExcerpt)
        return false;
    m_worker.post(
        receiver, [session = m_session, found, arguments] { return answer(*session, *found, arguments); },
        std::move(done));
    return true;
}

} // namespace dd

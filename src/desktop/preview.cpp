#include "desktop/preview.h"

#include "service/session.h"

namespace dd {

void Preview::start(const SessionOptions &options)
{
    m_session = std::make_shared<std::unique_ptr<Session>>();
    m_worker.post(
        &m_worker,
        [session = m_session, options] {
            *session = Session::open(options).value_or(nullptr);
            return true;
        },
        [](bool) {});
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
        receiver,
        [session = m_session, found, arguments] {
            return *session ? invokeOnExcerpt(**session, *found, arguments) : std::nullopt;
        },
        std::move(done));
    return true;
}

} // namespace dd

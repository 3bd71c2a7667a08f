#include "desktop/project/preview.h"

#include "service/project/excerpts.h"

namespace dd {

namespace {

bool fits(std::unique_ptr<Session> &session, const std::function<bool(Session &)> &fitsExcerpt)
{
    // A gatekeeper's session has no index.
    const bool isEnough = session && session->refresh() && session->index() && fitsExcerpt(*session);
    // Once the index has failed it, it would read the whole log beside the project's session.
    if (session && !session->linesIndexed())
        session.reset();
    return isEnough && session;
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
            fits(*session, [](Session &opened) { return boardFitsExcerpt(opened, {}); });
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

bool Preview::read(QObject *receiver, const Reading &reading,
                   std::function<void(const std::optional<Result<std::any>> &)> done)
{
    if (!m_session || !reading.fitsExcerpt)
        return false;
    const auto work = [session = m_session, reading] {
        return fits(*session, reading.fitsExcerpt) ? std::optional(reading.work(**session)) : std::nullopt;
    };
    m_worker.post(receiver, work, std::move(done));
    return true;
}

} // namespace dd

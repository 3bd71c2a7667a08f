#include "desktop/project/preview.h"

#include "reading/boards.h"
#include "service/view/sharedreader.h"

namespace dd {

namespace {

std::optional<Result<std::any>> tryOn(std::unique_ptr<Session> &session, const SessionWork &work)
{
    // A gatekeeper's session has no index.
    auto reply =
        session && session->index() ? session->tryOnExcerpt([&] { return work(*session); }) : std::nullopt;
    // It must not hold the whole log beside the project's session.
    if (!reply || !session->index())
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
            tryOn(*session, erased([](Session &opened) {
                return showBoard(SharedReader(opened), {.limit = FirstCards});
            }));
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

bool Preview::run(QObject *receiver, const SessionTask &reading,
                  std::function<void(const std::optional<Result<std::any>> &)> done)
{
    if (!m_session || !reading.fitsExcerpt)
        return false;
    const auto work = [session = m_session, reading] { return tryOn(*session, reading.work); };
    m_worker.post(receiver, work, std::move(done));
    return true;
}

} // namespace dd

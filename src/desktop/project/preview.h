#pragma once

#include "desktop/project/sessionwork.h"
#include "desktop/project/worker.h"

#include <future>

namespace dd {

/// How many cards of a lane the board shows until one scrolls.
inline constexpr std::size_t FirstCards = 30;

/// Answers from excerpts of the log, on a thread of its own, while the project's session is still reading
/// the whole. Made and used on the UI thread.
class Preview
{
public:
    /// The result is ready once the open issues have been read, which a whole read would only slow.
    std::shared_future<void> start(const SessionOptions &options);
    void stop();
    bool isBusy() const { return m_worker.isBusy(); }

    /// False if it cannot even try. Otherwise calls `done`, with nothing if the reply needs the whole log.
    bool run(QObject *receiver, const SessionTask &reading,
             std::function<void(const std::optional<Result<std::any>> &)> done);

private:
    /// Its session is used only on the worker.
    std::shared_ptr<std::unique_ptr<Session>> m_session;
    Worker m_worker;
};

} // namespace dd

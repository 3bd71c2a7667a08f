#include "service/sync/synctimer.h"

#include "service/sync/publishing.h"

namespace dd {

SyncTimer::SyncTimer(QString storeFolder, Checkout checkout, Pace pace, Pace first)
    : m_pace(pace), m_thread([this, storeFolder = std::move(storeFolder), checkout = std::move(checkout),
                              first] { run(storeFolder, checkout, first); })
{
}

SyncTimer::~SyncTimer()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
    }
    m_changed.notify_all();
    m_thread.join();
}

std::optional<Error> SyncTimer::failure() const
{
    const std::scoped_lock lock(m_mutex);
    return m_failure;
}

void SyncTimer::run(const QString &storeFolder, const Checkout &checkout, Pace first)
{
    using namespace std::chrono_literals;
    Result<Store> store = openStoreToSync(storeFolder);
    const Job job{.isCancelled = [this] { return m_stopping.load(); }, .isUnattended = true};
    for (Pace pace = first; !m_stopping; pace = m_pace) {
        const bool isDue = !store || isSyncDue(*store, pace);
        const auto synced = store.and_then([&](Store &opened) {
            return isDue ? syncPinned(opened, checkout,
                                      {.job = job, .now = Clock::system().now(), .pace = pace})
                         : Result<SyncReport>();
        });
        std::unique_lock lock(m_mutex);
        if (isDue)
            m_failure = synced ? std::nullopt : std::optional(synced.error());
        m_changed.wait_for(lock, 250ms, [this] { return m_stopping.load(); });
    }
}

} // namespace dd

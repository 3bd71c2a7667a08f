#include "service/sync/synctimer.h"

#include "service/sync/publishing.h"

namespace dd {

SyncTimer::SyncTimer(QString storeFolder, Checkout checkout)
    : m_thread([this, storeFolder = std::move(storeFolder), checkout = std::move(checkout)] {
          run(storeFolder, checkout);
      })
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

void SyncTimer::hurry(std::chrono::milliseconds within)
{
    const std::scoped_lock lock(m_mutex);
    if (within < m_interval) {
        m_interval = within;
        m_changed.notify_all();
    }
}

QString SyncTimer::problem() const
{
    const std::scoped_lock lock(m_mutex);
    return m_problem;
}

void SyncTimer::run(const QString &storeFolder, const Checkout &checkout)
{
    constexpr std::chrono::seconds Usual(10);
    Result<Store> store = openStoreToSync(storeFolder);
    for (std::unique_lock lock(m_mutex); !m_stopping;) {
        m_interval = Usual;
        lock.unlock();
        const auto synced = store.and_then([&](Store &opened) {
            return syncPinned(opened, checkout,
                              {{[this] { return m_stopping.load(); }}, Clock::system().now()});
        });
        lock.lock();
        m_problem = synced ? QString() : synced.error().text();
        for (const auto ended = std::chrono::steady_clock::now();
             !m_stopping && std::chrono::steady_clock::now() < ended + m_interval;)
            m_changed.wait_until(lock, ended + m_interval);
    }
}

} // namespace dd

#pragma once

#include "git/checkout.h"
#include "store/traffic.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace dd {

/// Syncs a store in the background, on a thread of its own, whenever that is due at its pace.
class SyncTimer
{
public:
    /// `first` is the pace of the first sync.
    SyncTimer(QString storeFolder, Checkout checkout, Pace pace, Pace first);
    /// Cancels a sync that is under way.
    ~SyncTimer();

    void setPace(Pace pace) { m_pace = pace; }
    /// Why the last sync failed, if it did.
    std::optional<Error> failure() const;

private:
    void run(const QString &storeFolder, const Checkout &checkout, Pace first);

    mutable std::mutex m_mutex;
    std::condition_variable m_changed;
    std::optional<Error> m_failure;
    std::atomic<Pace> m_pace;
    std::atomic<bool> m_stopping = false;
    std::thread m_thread;
};

} // namespace dd

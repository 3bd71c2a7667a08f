#pragma once

#include "git/checkout.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace dd {

/// Syncs a store in the background for the MCP server, on a thread of its own. It waits ten seconds between
/// syncs unless `hurry` is called.
class SyncTimer
{
public:
    SyncTimer(QString storeFolder, Checkout checkout);
    /// Cancels a sync that is under way.
    ~SyncTimer();

    /// Makes the next sync come no later than `within` after the last one ended.
    void hurry(std::chrono::milliseconds within);
    /// Why the last sync failed, if it did.
    QString problem() const;

private:
    void run(const QString &storeFolder, const Checkout &checkout);

    mutable std::mutex m_mutex;
    std::condition_variable m_changed;
    std::chrono::milliseconds m_interval{0};
    QString m_problem;
    std::atomic<bool> m_stopping = false;
    std::thread m_thread;
};

} // namespace dd

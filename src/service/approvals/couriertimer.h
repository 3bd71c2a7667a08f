#pragma once

#include "base/job.h"
#include "git/checkout.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace dd {

/// Exchanges with a store's approvals remote at each beat of the clock, if it has one. It has a thread of its
/// own, since an exchange takes longer when there are drafts, and sandboxes could tell if that delayed a
/// sync.
class CourierTimer
{
public:
    /// `onExchanged` is called on that thread after each beat at which there is an approvals remote.
    CourierTimer(QString storeFolder, Checkout checkout, Job job = {},
                 std::function<void()> onExchanged = {});
    /// Cancels an exchange that is under way.
    ~CourierTimer();

    /// Exchanges at once, with that job. It is for what a person has done, and never for a gatekeeper.
    void hurry(Job job);
    /// For a window, which may sync less often than the beat, and spares its processor.
    void setInterval(std::chrono::milliseconds interval) { m_interval = interval.count(); }

private:
    void run(const QString &storeFolder, const Checkout &checkout);

    Job m_job;
    std::function<void()> m_onExchanged;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::optional<Job> m_hurried;
    std::atomic<std::int64_t> m_interval = 0;
    std::atomic<bool> m_stopping = false;
    std::thread m_thread;
};

} // namespace dd

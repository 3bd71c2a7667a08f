#include "service/approvals/couriertimer.h"

#include "git/gitprogram.h"
#include "service/session/oneplace.h"
#include "store/approvalssettings.h"
#include "store/courier.h"

#include <QDateTime>

namespace dd {

CourierTimer::CourierTimer(QString storeFolder, Checkout checkout, Job job, std::function<void()> onExchanged)
    : m_job(std::move(job)), m_onExchanged(std::move(onExchanged)),
      m_thread([this, storeFolder = std::move(storeFolder), checkout = std::move(checkout)] {
          run(storeFolder, checkout);
      })
{
}

CourierTimer::~CourierTimer()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
    }
    m_changed.notify_all();
    m_thread.join();
}

void CourierTimer::hurry(Job job)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_hurried = std::move(job);
    }
    m_changed.notify_all();
}

void CourierTimer::run(const QString &storeFolder, const Checkout &checkout)
{
    for (std::optional<Job> hurried; !m_stopping;) {
        const bool isOn =
            ApprovalsSettings::load(storeFolder).value_or(ApprovalsSettings()).remote.has_value();
        if (const auto store = isOn ? Store::open(storeFolder) : fail(ErrorCode::NoProject, {});
            store && isOwnRepository(*store, checkout)) {
            Job job = hurried.value_or(m_job);
            job.isCancelled = [this] { return m_stopping.load(); };
            job.onProgress = {};
            job.expectsNoNews = !hurried && m_interval > 0;
            job.isUnattended = !job.asking;
            job.gitIncludes = GitProgram::conditionalIncludes(checkout.gitDir, store->cacheFolder());
            // The postbox keeps a failure.
            (void)exchangeEnvelopes(*store, job, hurried ? Pace::AtOnce : Pace::Steady);
            if (m_onExchanged)
                m_onExchanged();
        }
        const std::int64_t span = std::max(Traffic::beat(), m_interval.load());
        const std::chrono::milliseconds untilNextBeat(span + 1 - QDateTime::currentMSecsSinceEpoch() % span);
        std::unique_lock lock(m_mutex);
        m_changed.wait_for(lock, untilNextBeat, [this] { return m_stopping || m_hurried; });
        hurried = std::exchange(m_hurried, std::nullopt);
    }
}

} // namespace dd

#include "desktop/project/backgroundsync.h"

#include "base/pagetrimmer.h"
#include "base/text.h"
#include "desktop/project/credentialprompter.h"
#include "service/sync/publishing.h"

namespace dd {

/// Used only on the worker.
struct BackgroundSync::Target {
    QString folder;
    Checkout checkout;
    std::optional<Store> store;

    Result<> sync(Job job)
    {
        if (!store) {
            DD_TRY(store, openStoreToSync(folder));
            DD_CHECK(store->journal().refresh());
            releasePages(store->journal().mappings());
        }
        job.isUnattended = !job.asking;
        const Pace pace = job.isUnattended ? Pace::UnlessBackingOff : Pace::AtOnce;
        DD_CHECK(syncPinned(store.value(), checkout,
                            {.job = job, .now = QDateTime::currentMSecsSinceEpoch(), .pace = pace}));
        return {};
    }
};

BackgroundSync::BackgroundSync(CredentialPrompter &prompter) : m_prompter(prompter)
{
    m_timer.setSingleShot(true);

    connect(&m_timer, &QTimer::timeout, this, [this] {
        // After a failure, asking first would only fail twice.
        m_expectsNoNews = !m_running && m_problem == Problem();
        request();
    });
}

BackgroundSync::~BackgroundSync() = default;

void BackgroundSync::start(const QString &storeFolder, const Checkout &checkout)
{
    stop();
    m_target = std::make_shared<Target>(Target{storeFolder, checkout, {}});
    request();
}

void BackgroundSync::setInterval(std::chrono::milliseconds interval)
{
    if (interval != m_timer.intervalAsDuration())
        m_timer.setInterval(interval);
}

void BackgroundSync::stop()
{
    cancel();
    m_timer.stop();
    m_target.reset();
    m_running = m_again = m_offline = false;
    m_runs = 0;
    m_problem = {};
    m_lastSuccess = {};
    Q_EMIT changed();
}

void BackgroundSync::requestAttended()
{
    m_attended = true;
    Q_EMIT attended();
    request();
}

void BackgroundSync::request()
{
    m_again = m_running;
    if (!m_target || m_running)
        return;
    m_running = true;
    Q_EMIT changed();
    Job job = std::exchange(m_attended, false) ? m_prompter.attend(m_worker.job())
                                               : m_prompter.recall(m_worker.job());
    job.expectsNoNews = std::exchange(m_expectsNoNews, false);
    m_worker.post(
        this, [target = m_target, job] { return target->sync(job); },
        [this, target = m_target](const Result<> &outcome) {
            if (target == m_target)
                finish(outcome);
        });
}

void BackgroundSync::finish(const Result<> &outcome)
{
    m_running = false;
    ++m_runs;
    if (outcome)
        m_lastSuccess = QDateTime::currentDateTime();
    if (outcome || outcome.error().code != ErrorCode::Cancelled) {
        m_problem = Problem::of(outcome);
        m_offline = !outcome && outcome.error().kind() == Failure::Unreachable;
    }
    Q_EMIT changed();
    if (outcome)
        Q_EMIT succeeded();
    m_timer.start();
    if (m_again)
        request();
}

} // namespace dd

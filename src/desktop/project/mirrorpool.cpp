#include "desktop/project/mirrorpool.h"

#include "desktop/project/credentialprompter.h"

#include <QDateTime>

namespace dd {

MirrorPool::MirrorPool(CredentialPrompter &prompter) : m_prompter(prompter)
{
    m_threads.setMaxThreadCount(4);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &MirrorPool::startDue);
}

MirrorPool::~MirrorPool()
{
    cancel({});
    m_threads.waitForDone();
}

void MirrorPool::follow(const std::vector<RepoLink> &links)
{
    const auto gone = std::erase_if(m_slots, [&](const auto &entry) {
        const auto link = std::ranges::find(links, entry.first, &RepoLink::id);
        const RepoLink &old = entry.second.link;
        const bool stays = link != links.end() && !link->refusal && link->wish.key() == old.wish.key() &&
                           link->mirror.gitDir() == old.mirror.gitDir();
        if (!stays && entry.second.cancelled)
            *entry.second.cancelled = true;
        return !stays;
    });
    for (const RepoLink &link : links) {
        if (!link.refusal && !m_slots.contains(link.id))
            start(m_slots[link.id] = {link}, std::exchange(m_expectsNew, false), 0);
    }
    if (gone > 0)
        Q_EMIT activityChanged();
}

QString MirrorPool::stepOf(const QString &id) const
{
    const auto found = m_slots.find(id);
    return found == m_slots.end() ? QString() : found->second.step;
}

bool MirrorPool::isOnFirstRun() const
{
    return std::ranges::any_of(m_slots, [](const auto &entry) { return entry.second.runs == 0; });
}

void MirrorPool::refresh(const QString &id, int deepenBy)
{
    for (auto &[own, slot] : m_slots) {
        if (id.isEmpty() || id == own)
            start(slot, true, deepenBy);
    }
}

void MirrorPool::cancel(const QString &id)
{
    for (const auto &[own, slot] : m_slots) {
        if (slot.cancelled && (id.isEmpty() || id == own))
            *slot.cancelled = true;
    }
}

void MirrorPool::setWatched(bool isWatched)
{
    m_isWatched = isWatched;
    startDue();
}

void MirrorPool::noteNews()
{
    for (auto &[id, slot] : m_slots)
        slot.mayBeBehind = true;
    startDue();
}

void MirrorPool::startDue()
{
    QDeadlineTimer next(QDeadlineTimer::Forever);
    for (auto &[id, slot] : m_slots) {
        if (!m_isWatched && !slot.mayBeBehind && slot.failures == 0)
            continue;
        if (!slot.cancelled && slot.due.hasExpired())
            start(slot, false, 0);
        if (!slot.cancelled)
            next = std::min(next, slot.due);
    }
    if (!next.isForever())
        m_timer.start(static_cast<int>(next.remainingTime()) + 1);
}

void MirrorPool::start(Slot &slot, bool attended, int deepenBy)
{
    if (slot.cancelled)
        *slot.cancelled = true;
    const auto cancelled = slot.cancelled = std::make_shared<std::atomic<bool>>(false);
    const QString id = slot.link.id;
    slot.mayBeBehind = false;
    // An answer counts only while its job is still the slot's.
    const auto deliver = [this, id, cancelled](const std::function<void(Slot &)> &use) {
        QMetaObject::invokeMethod(this, [this, id, cancelled, use] {
            if (const auto current = m_slots.find(id);
                current != m_slots.end() && current->second.cancelled == cancelled)
                use(current->second);
        });
    };
    Job job{[cancelled] { return cancelled->load(); },
            [this, deliver](const QString &step) {
                deliver([this, step](Slot &current) {
                    current.step = step;
                    Q_EMIT activityChanged();
                });
            }};
    job.isUnattended = !attended;
    // A routine look that finds nothing new should not make the sidebar flicker.
    slot.step = attended || slot.runs == 0 ? tr("Connecting…") : QString();
    Q_EMIT activityChanged();
    m_threads.start(
        [this, id, deliver, deepenBy, link = slot.link,
         job = attended ? m_prompter.attend(job) : m_prompter.recall(job)] {
            const Result<> outcome = job.proceed().and_then([&] {
                return link.mirror.refresh(link.wish, QDateTime::currentMSecsSinceEpoch(), job, deepenBy);
            });
            deliver([this, id, outcome](Slot &) { finish(id, outcome); });
        },
        attended ? 1 : 0);
}

void MirrorPool::finish(const QString &id, const Result<> &outcome)
{
    constexpr std::chrono::seconds Usual(60);
    constexpr int MostDoublings = 5;
    Slot &slot = m_slots.at(id);
    slot.cancelled.reset();
    slot.step.clear();
    ++slot.runs;
    slot.failures = outcome ? 0 : std::min(slot.failures + 1, MostDoublings);
    slot.due.setRemainingTime(Usual * (1 << slot.failures));
    Q_EMIT activityChanged();
    Q_EMIT refreshed();
    startDue();
}

} // namespace dd

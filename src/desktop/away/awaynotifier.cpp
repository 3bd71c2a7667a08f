#include "desktop/away/awaynotifier.h"

#include "desktop/away/webhook.h"

namespace dd {

void AwayNotifier::attach(AllProjects *projects, Preferences *preferences, std::function<QDateTime()> now)
{
    m_projects = projects;
    m_preferences = preferences;
    m_now = std::move(now);
    m_turn.emplace(preferences->home() + "/away.lock").setStaleLockTime(0);
    m_timer.setInterval(std::chrono::seconds(10));
    connect(&m_timer, &QTimer::timeout, this, &AwayNotifier::look);
    connect(&projects->workspace(), &Workspace::projectsChanged, this, &AwayNotifier::followProjects);
    followProjects();
}

AwaySettings AwayNotifier::settings() const
{
    return AwaySettings::fromMap(m_preferences->value("away").toMap());
}

void AwayNotifier::setSettings(const AwaySettings &settings)
{
    m_preferences->set("away", settings.toMap());
    m_problem = {};
    m_failures = 0;
    m_notBefore = {};
    followProjects();
    Q_EMIT changed();
    look();
}

QNetworkAccessManager &AwayNotifier::network()
{
    return m_network ? *m_network : m_network.emplace();
}

void AwayNotifier::followProjects()
{
    const QList<Project *> wanted =
        host().isEmpty() ? QList<Project *>() : m_projects->workspace().projects();
    m_waiting.remove_if([&](const auto &entry) { return !wanted.contains(entry.first); });
    for (Project *project : wanted) {
        constexpr int LagMs = 200;
        if (std::ranges::none_of(m_waiting, [&](const auto &entry) { return entry.first == project; }))
            m_waiting
                .emplace_back(std::piecewise_construct, std::tuple(project),
                              std::tuple([this] { look(); }, LagMs))
                .second.follow(project, waitingKindsIn);
    }
    wanted.isEmpty() ? m_timer.stop() : m_timer.start();
}

void AwayNotifier::look()
{
    if (m_waiting.empty() || (!m_log && !m_turn->tryLock(0)))
        return;
    WaitingLog &log = m_log ? *m_log : m_log.emplace(m_preferences->home() + "/away.json");
    const AwaySettings wishes = settings();
    const QDateTime now = m_now();
    const bool maySend = !wishes.isQuietAt(now.time()) && (!m_notBefore.isValid() || now >= m_notBefore);
    for (const auto &[project, waiting] : m_waiting) {
        if (!project || !waiting.isLoaded())
            continue;
        log.update(project->path(), *waiting, now.toMSecsSinceEpoch());
        if (maySend && !m_isSending &&
            log.isDue(project->path(), wishes.delayMinutes * std::int64_t(60'000), now.toMSecsSinceEpoch()))
            send(*project, *waiting);
    }
}

void AwayNotifier::send(const Project &project, const WaitingKinds &waiting)
{
    m_isSending = true;
    const QString text = tr("%1 needs you: %2.").arg(project.name(), countsInWords(waiting));
    postToWebhook(
        network(), settings(), text, [this, path = project.path(), waiting](const Result<> &outcome) {
            constexpr int MostDoublings = 5;
            m_isSending = false;
            m_problem = Problem::of(outcome);
            m_notBefore =
                outcome ? QDateTime() : m_now().addSecs(qint64(30) << std::min(m_failures, MostDoublings));
            m_failures = outcome ? 0 : m_failures + 1;
            if (outcome)
                m_log->noteTold(path, waiting, m_now().toMSecsSinceEpoch());
            Q_EMIT changed();
            look();
        });
}

} // namespace dd

#pragma once

#include "desktop/project/problem.h"
#include "desktop/project/worker.h"
#include "git/checkout.h"

#include <QDateTime>
#include <QQmlEngine>
#include <QTimer>

namespace dd {

class CredentialPrompter;
class Store;

/// Syncs an open project on a thread of its own, so that a slow remote never delays a click.
class BackgroundSync : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use Project.sync")
    Q_PROPERTY(bool running MEMBER m_running NOTIFY changed)
    /// The last failure, which stays until a sync succeeds.
    Q_PROPERTY(dd::Problem problem MEMBER m_problem NOTIFY changed)
    Q_PROPERTY(bool offline MEMBER m_offline NOTIFY changed)
    Q_PROPERTY(QDateTime lastSuccess MEMBER m_lastSuccess NOTIFY changed)

public:
    explicit BackgroundSync(CredentialPrompter &prompter);
    ~BackgroundSync() override;

    void start(const QString &storeFolder, const Checkout &checkout);
    void stop();
    void setInterval(std::chrono::milliseconds interval);
    /// Syncs now, or again as soon as the running sync ends.
    void request();
    /// The same at a person's request, so Git may ask them for a password.
    Q_INVOKABLE void requestAttended();
    Q_INVOKABLE void cancel() { m_worker.cancel(); }
    const Problem &problem() const { return m_problem; }
    bool isOffline() const { return m_offline; }
    bool isOnFirstRun() const { return m_running && m_runs == 0; }

Q_SIGNALS:
    void changed();
    void succeeded();
    /// A person has asked for a sync.
    void attended();

private:
    struct Target;
    void finish(const Result<> &outcome);

    CredentialPrompter &m_prompter;
    std::shared_ptr<Target> m_target;
    QTimer m_timer;
    bool m_running = false, m_again = false, m_offline = false, m_attended = false, m_expectsNoNews = false;
    int m_runs = 0;
    Problem m_problem;
    QDateTime m_lastSuccess;
    Worker m_worker;
};

} // namespace dd

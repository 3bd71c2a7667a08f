#pragma once

#include "desktop/away/awaysettings.h"
#include "desktop/away/waitinglog.h"
#include "desktop/binding/live.h"
#include "desktop/shell/allprojects.h"

#include <QLockFile>
#include <QNetworkAccessManager>

#include <list>

namespace dd {

/// Tells the address that the person has set that something has waited for them: the project's name, and
/// counts by kind.
class AwayNotifier : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// The host of the address, or empty if there is none.
    Q_PROPERTY(QString host READ host NOTIFY changed)
    /// Why the last message did not arrive. It is tried again, less and less often.
    Q_PROPERTY(dd::Problem problem READ problem NOTIFY changed)

public:
    /// Call once. `now` is for tests.
    void attach(
        AllProjects *projects, Preferences *preferences,
        std::function<QDateTime()> now = [] { return QDateTime::currentDateTime(); });

    AwaySettings settings() const;
    void setSettings(const AwaySettings &settings);
    QNetworkAccessManager &network();
    /// Sends what is due. A timer calls it.
    void look();

    QString host() const { return settings().address.host(); }
    Problem problem() const { return m_problem; }
    bool isSending() const { return m_isSending; }

Q_SIGNALS:
    void changed();

private:
    void followProjects();
    void send(const Project &project, const WaitingKinds &waiting);

    AllProjects *m_projects = nullptr;
    Preferences *m_preferences = nullptr;
    std::function<QDateTime()> m_now;
    std::list<std::pair<QPointer<Project>, Live<WaitingKinds>>> m_waiting;
    /// Of several windows on one home, only the one that holds this sends.
    std::optional<QLockFile> m_turn;
    std::optional<WaitingLog> m_log;
    QTimer m_timer;
    Problem m_problem;
    int m_failures = 0;
    QDateTime m_notBefore;
    bool m_isSending = false;
    std::optional<QNetworkAccessManager> m_network;
};

} // namespace dd

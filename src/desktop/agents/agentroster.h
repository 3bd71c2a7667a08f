#pragma once

#include "desktop/binding/listmodel.h"
#include "desktop/binding/write.h"
#include "desktop/shell/projectstatus.h"
#include "service/agents/agentstates.h"

namespace dd {

/// The enrolled agents and what each is doing, with their fingerprints as keys.
class AgentListModel : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use AgentRoster.agents")

public:
    enum Role : std::uint16_t {
        NameRole = FirstRole,
        ActivityRole,
        LastSeenRole,
        IssueRole,
        TitleRole,
        ReleasableRole,
        ControlRole,
        RequestedRole,
        NoteRole,
        LastClaimedRole
    };
    Q_ENUM(Role)
    /// AgentStatus::State, for QML.
    enum Activity : std::uint8_t {
        Idle = AgentStatus::Idle,
        Working = AgentStatus::Working,
        Waiting = AgentStatus::Waiting,
        Stale = AgentStatus::Stale,
        Done = AgentStatus::Done,
        Failed = AgentStatus::Failed,
        WaitingForGatekeeper
    };
    Q_ENUM(Activity)
    /// Control::State, for QML.
    enum Leave : std::uint8_t {
        Running = Control::Running,
        Paused = Control::Paused,
        Stopped = Control::Stopped
    };
    Q_ENUM(Leave)

    using ListModel::ListModel;

    /// A stale agent's claim is releasable if the person may decide.
    void show(const std::vector<AgentStatus> &agents, bool mayDecide);

protected:
    QVariant valueOf(int row, int role) const override;

private:
    struct Agent : AgentStatus {
        bool isReleasable = false;

        bool operator==(const Agent &) const = default;
    };
};

/// Follows the agents while it is active, pauses, stops and resumes them, and releases their stale claims.
class AgentRoster : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::ProjectStatus *status MEMBER m_status NOTIFY requestChanged REQUIRED)
    Q_PROPERTY(dd::AgentListModel *agents READ agents CONSTANT)
    /// Their names, and those of auditors and gatekeepers, if the person may control them.
    Q_PROPERTY(QStringList names READ names NOTIFY changed)
    /// Whether the person's latest word to all of them was to pause or stop.
    Q_PROPERTY(bool allAreHalted READ allAreHalted NOTIFY changed)

public:
    AgentRoster();

    Q_INVOKABLE void release(const QString &issue);
    /// With an empty name it is for all of them.
    Q_INVOKABLE void control(const QString &name, dd::AgentListModel::Leave leave);

    AgentListModel *agents() const { return m_rows; }
    QStringList names() const { return m_status && m_status->mayDecide() ? m_agents->names : QStringList(); }
    bool allAreHalted() const { return m_agents->allAreHalted; }

Q_SIGNALS:
    void requestChanged();
    void changed();

protected:
    void follow() override;

private:
    struct Team {
        std::vector<AgentStatus> agents;
        QStringList names;
        bool allAreHalted = false;

        bool operator==(const Team &) const = default;
    };

    void present();

    ProjectStatus *m_status = nullptr;
    AgentListModel *m_rows = new AgentListModel(this);
    Live<Team> m_agents{[this] { present(); }, 60};
    Write *m_controlling = new Write(this, {.announcesErrors = true, .queues = true});
    Write *m_releasing = new Write(this, {.announcesErrors = true, .undoable = true});
};

} // namespace dd

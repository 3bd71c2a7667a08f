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
        ReleasableRole
    };
    Q_ENUM(Role)
    /// AgentStatus::State, for QML.
    enum Activity : std::uint8_t {
        Idle = AgentStatus::Idle,
        Working = AgentStatus::Working,
        Waiting = AgentStatus::Waiting,
        Stale = AgentStatus::Stale,
        Done = AgentStatus::Done
    };
    Q_ENUM(Activity)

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

/// Follows the agents while it is active, and releases their stale claims.
class AgentRoster : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::ProjectStatus *status MEMBER m_status NOTIFY requestChanged REQUIRED)
    Q_PROPERTY(dd::AgentListModel *agents READ agents CONSTANT)

public:
    AgentRoster();

    Q_INVOKABLE void release(const QString &issue);

    AgentListModel *agents() const { return m_rows; }

Q_SIGNALS:
    void requestChanged();

protected:
    void follow() override;

private:
    void present() { m_rows->show(*m_agents, m_status && m_status->mayDecide()); }

    ProjectStatus *m_status = nullptr;
    AgentListModel *m_rows = new AgentListModel(this);
    Live<std::vector<AgentStatus>> m_agents{[this] { present(); }};
    Write *m_releasing = new Write(this, {.announcesErrors = true, .undoable = true});
};

} // namespace dd

#include "desktop/agents/agentroster.h"

#include "base/text.h"
#include "service/agents/claiming.h"
#include "service/agents/controlling.h"

namespace dd {

void AgentListModel::show(const std::vector<AgentStatus> &agents, bool mayDecide)
{
    std::vector<Agent> rows;
    rows.reserve(agents.size());
    // A runner that has crashed never answers a stop.
    for (const AgentStatus &agent : agents)
        rows.push_back(
            {agent, mayDecide && (agent.state == AgentStatus::Stale || (agent.state == AgentStatus::Working &&
                                                                        agent.control == Control::Stopped))});
    setItems(rows, &Agent::key);
}

QVariant AgentListModel::valueOf(int row, int role) const
{
    const auto &agent = itemAt<Agent>(row);
    switch (role) {
    case NameRole: return agent.name;
    case ActivityRole:
        return agent.waitsForGatekeeper ? static_cast<int>(WaitingForGatekeeper)
                                        : static_cast<int>(agent.state);
    case LastSeenRole: return agent.lastSeen == 0 ? QString() : isoTime(agent.lastSeen);
    case IssueRole: return agent.issue;
    case TitleRole: return agent.title;
    case ReleasableRole: return agent.isReleasable;
    case ControlRole: return static_cast<int>(agent.control);
    case RequestedRole: return agent.isRequested;
    case NoteRole:
        return agent.held > 1        ? tr("on %1 orders").arg(agent.held)
               : agent.sandboxes > 1 ? tr("%1 sandboxes have joined").arg(agent.sandboxes)
                                     : QString();
    case LastClaimedRole: return agent.lastClaimed == 0 ? QString() : isoTime(agent.lastClaimed - 1000);
    default: return {};
    }
}

AgentRoster::AgentRoster()
{
    connect(this, &AgentRoster::requestChanged, this, &AgentRoster::refollow);
}

void AgentRoster::follow()
{
    if (!isActive() || !m_status)
        return m_agents.pause();
    connect(m_status, &ProjectStatus::changed, this, &AgentRoster::present, Qt::UniqueConnection);
    m_agents.follow(project(), [](Session &session) {
        Team team{listAgents(session), {}, controlOn(session.projection(), {}).state != Control::Running};
        for (const Member *member : session.projection().roster().members()) {
            if (!member->revoked && !isPerson(member->role))
                team.names << qs(member->name);
        }
        team.names.removeDuplicates();
        return team;
    });
}

void AgentRoster::present()
{
    m_rows->show(m_agents->agents, m_status && m_status->mayDecide());
    Q_EMIT changed();
}

void AgentRoster::control(const QString &name, AgentListModel::Leave leave)
{
    const ControlAgents request{static_cast<Control::State>(leave),
                                name.isEmpty() ? std::nullopt : std::optional(name.toStdString())};
    m_controlling->run(project(), [request](AsPerson person) { return controlAgents(person, request); });
}

void AgentRoster::release(const QString &issue)
{
    m_releasing->run(project(),
                     [ref = issue.toStdString()](Session &session) { return releaseIssue(session, ref); });
}

} // namespace dd

#include "desktop/agents/agentroster.h"

#include "base/text.h"
#include "service/agents/claiming.h"

namespace dd {

void AgentListModel::show(const std::vector<AgentStatus> &agents, bool mayDecide)
{
    std::vector<Agent> rows;
    rows.reserve(agents.size());
    for (const AgentStatus &agent : agents)
        rows.push_back({agent, mayDecide && agent.state == AgentStatus::Stale});
    setItems(rows, &Agent::key);
}

QVariant AgentListModel::valueOf(int row, int role) const
{
    const auto &agent = itemAt<Agent>(row);
    switch (role) {
    case NameRole: return agent.name;
    case ActivityRole: return static_cast<int>(agent.state);
    case LastSeenRole: return isoTime(agent.lastSeen);
    case IssueRole: return agent.issue;
    case TitleRole: return agent.title;
    case ReleasableRole: return agent.isReleasable;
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
    m_agents.follow(project(), listAgents);
}

void AgentRoster::release(const QString &issue)
{
    m_releasing->run(project(),
                     [ref = issue.toStdString()](Session &session) { return releaseIssue(session, ref); });
}

} // namespace dd

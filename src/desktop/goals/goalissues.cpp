#include "desktop/goals/goalissues.h"

#include "service/view/sharedreader.h"

namespace dd {

void GoalIssueModel::show(const std::vector<Listed> &issues)
{
    setItems(issues, [](const Listed &listed) { return listed.issue.id; });
}

QVariant GoalIssueModel::valueOf(int row, int role) const
{
    const IssueCard &issue = itemAt<Listed>(row).issue;
    switch (role) {
    case IssueRefRole: return issue.ref;
    case TitleRole: return issue.title;
    case LaneRole: return issue.lane;
    case BlockedRole: return issue.blocked;
    case ResultRole:
        return QString(issue.hasOpenResult() ? nameOf(issue.progress.value_or(Progress()).state) : "");
    default: return {};
    }
}

GoalIssues::GoalIssues()
{
    connect(this, &GoalIssues::requestChanged, this, &GoalIssues::refollow);
}

void GoalIssues::follow()
{
    if (!isActive())
        return m_issues.pause();
    const IssueSelection selection{.query = "goal:" + m_goal, .withClosed = true, .page = {.limit = 12}};
    m_issues.follow(
        project(),
        [selection](Session &session) { return listIssues(SharedReader(session), selection, cardOf); },
        FitsExcerpt);
}

void GoalIssues::showAll()
{
    const std::vector<Goal> &goals = navigation()->catalogue()->goals();
    const auto goal = std::ranges::find(goals, m_goal, &Goal::id);
    if (goal == goals.end())
        return;
    navigation()->show(Navigation::List);
    navigation()->setQuery("goal:\"" + goal->name + u'"');
}

} // namespace dd

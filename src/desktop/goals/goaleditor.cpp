#include "desktop/goals/goaleditor.h"

#include "service/issues/submitting.h"

namespace dd {

void GoalEditor::choose(const QString &goal)
{
    const std::vector<Goal> &goals = m_catalogue->goals();
    const auto found = std::ranges::find(goals, goal, &Goal::id);
    m_goal = found == goals.end() ? Goal{.id = goal} : *found;
    Q_EMIT chosen();
}

void GoalEditor::save(const QString &name, const QString &description, const QString &target)
{
    if (isNew()) {
        const NewGoal request{name.toStdString(), description.toStdString(), target.toStdString()};
        return m_saving->run(project(), [request](Session &session) { return newGoal(session, request); });
    }
    EditGoal request{m_goal.id.toStdString()};
    if (name != m_goal.name)
        request.name = name.toStdString();
    if (description != m_goal.description)
        request.description = description.toStdString();
    if (target != m_goal.target)
        request.target = target.toStdString();
    m_saving->run(project(), [request](Session &session) { return editGoal(session, request); });
}

void GoalEditor::addIssue(const QString &issue)
{
    const SetGoal change{issue.toStdString(), m_goal.id.toStdString()};
    m_adding->run(project(), [change](Session &session) { return submit(session, change); });
}

void GoalEditor::remove()
{
    m_removing->run(project(),
                    [id = m_goal.id.toStdString()](Session &session) { return deleteGoal(session, id); });
}

} // namespace dd

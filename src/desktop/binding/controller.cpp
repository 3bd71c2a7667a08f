#include "desktop/binding/controller.h"

namespace dd {

void Controller::setProject(Project *project)
{
    if (std::exchange(m_project, project) == project)
        return;
    Q_EMIT projectChanged();
    refollow();
}

void Controller::setActive(bool active)
{
    if (std::exchange(m_isActive, active) == active)
        return;
    Q_EMIT activeChanged();
    refollow();
}

void Controller::componentComplete()
{
    m_isComplete = true;
    refollow();
}

void Controller::refollow()
{
    if (m_isComplete && m_project && hasInputs())
        follow();
}

} // namespace dd

#include "desktop/binding/controller.h"

namespace dd {

void Controller::setProject(Project *project)
{
    if (std::exchange(m_project, project) == project)
        return;
    Q_EMIT projectChanged();
    refollow();
}

void Controller::componentComplete()
{
    m_isComplete = true;
    refollow();
}

void Controller::refollow()
{
    if (m_isComplete && m_project)
        follow();
}

} // namespace dd

#include "desktop/shell/attendant.h"

#include "service/gate/policy.h"
#include "service/sync/takingback.h"

namespace dd {

Attendant &Attendant::of(Project &project)
{
    auto *attendant = project.findChild<Attendant *>({}, Qt::FindDirectChildrenOnly);
    return attendant ? *attendant : *new Attendant(project);
}

Attendant::Attendant(Project &project) : QObject(&project), m_project(project)
{
    connect(m_status, &ProjectStatus::changed, this, &Attendant::attend);
    connect(project.sync(), &BackgroundSync::changed, this, [this] {
        const bool isOvertaken = m_project.sync()->problem().is(ErrorCode::Overtaken);
        if (!std::exchange(m_wasOvertaken, isOvertaken) && isOvertaken)
            m_mending->run(&m_project, takeBackOvertaken);
    });
    connect(&project, &Project::remedyRequested, this, [this](Remedy remedy) {
        if (remedy == Remedy::TakeBackApproval)
            m_mending->run(&m_project, takeBackOvertaken);
    });
    m_status->setProject(&project);
}

int Attendant::waiting() const
{
    return m_status->needsPerson() + (m_status->state().approvals.needsKey ? 1 : 0);
}

void Attendant::unlock()
{
    m_mending->run(&m_project,
                   [](Session &session) { return session.signingKey().map([](const SigningKey *) {}); });
}

void Attendant::attend()
{
    const ProjectState &state = m_status->state();
    if (!state.title.isEmpty())
        m_project.setName(state.title);
    if (m_status->isOwner() && state.autoStatus && state.pending > 0)
        m_approval->run(&m_project, approveStatusChanges);
}

} // namespace dd

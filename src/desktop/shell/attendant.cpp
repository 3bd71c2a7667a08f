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
    connect(project.sync(), &BackgroundSync::changed, this, &Attendant::takeBackIfOvertaken);
    connect(&project, &Project::remedyRequested, this, [this](Remedy remedy) {
        if (remedy == Remedy::TakeBackApproval)
            m_takingBack->run(&m_project, takeBackOvertaken);
    });
    m_status->setProject(&project);
}

int Attendant::waiting() const
{
    return m_status->needsPerson() + (needsKey() ? 1 : 0);
}

void Attendant::unlock()
{
    m_unlocking->run(&m_project,
                     [](Session &session) { return session.signingKey().map([](const SigningKey *) {}); });
}

bool Attendant::needsKey() const
{
    const ProjectState &state = m_status->state();
    return state.approvals.needsKey() ||
           (state.isLocked && m_project.sync()->problem().is(ErrorCode::Overtaken));
}

void Attendant::takeBackIfOvertaken()
{
    // Once, since it may be another identity's approval, which stays however often this is tried.
    if (!m_project.sync()->problem().is(ErrorCode::Overtaken))
        m_hasTakenBack = false;
    else if (m_status->isLoaded() && !m_status->state().isLocked && !std::exchange(m_hasTakenBack, true))
        m_takingBack->run(&m_project, takeBackOvertaken);
}

void Attendant::attend()
{
    const ProjectState &state = m_status->state();
    if (!state.title.isEmpty())
        m_project.setName(state.title);
    // Only the project on show may ask for a passphrase unbidden.
    if (m_status->isOwner() && state.autoStatus && state.pending > 0 &&
        (!state.isLocked || m_project.isOnShow()))
        m_approval->run(&m_project, approveStatusChanges);
    takeBackIfOvertaken();
}

} // namespace dd

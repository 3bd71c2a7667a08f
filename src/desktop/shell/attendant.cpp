#include "desktop/shell/attendant.h"

#include "service/gate/policy.h"

namespace dd {

void Attendant::setStatus(ProjectStatus *status)
{
    if (m_status)
        m_status->disconnect(this);
    m_status = status;
    if (status)
        connect(status, &ProjectStatus::changed, this, &Attendant::attend);
    Q_EMIT inputChanged();
}

void Attendant::attend()
{
    const ProjectState &state = m_status->state();
    if (m_tray)
        m_tray->update(m_status->mayDecide() ? m_status->needsPerson() : 0,
                       static_cast<int>(state.alarms.size()), !m_notifies);
    if (m_status->isOwner() && state.autoStatus && state.pending > 0)
        m_approval->run(m_status->project(), approveStatusChanges);
}

} // namespace dd

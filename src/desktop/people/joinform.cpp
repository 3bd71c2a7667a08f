#include "desktop/people/joinform.h"

#include "service/people/founding.h"

namespace dd {

JoinForm::JoinForm()
{
    m_roles->offer({Role::Approver, Role::Owner}, Role::Approver);
}

void JoinForm::join(const QString &invitation)
{
    const JoinProject request{invitation, m_roles->role()};
    m_joining->run(project(), [request](Session &session) { return joinProject(session, request); });
}

} // namespace dd

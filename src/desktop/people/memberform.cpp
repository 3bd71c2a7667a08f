#include "desktop/people/memberform.h"

#include "desktop/controls/takingpreview.h"
#include "desktop/people/memberoffers.h"

namespace dd {

void MemberForm::begin(const MemberInfo &member)
{
    m_member = member;
    m_roles->offer(rolesOfferedFor(member), firstRoleFor(member));
    Q_EMIT changed();
}

void MemberForm::enrol(const QString &asName)
{
    const ApproveMember request{key().toStdString(), m_roles->role(), asName.toStdString()};
    m_enrolling->run(project(), [request](AsOwner owner) { return approveMember(owner, request); });
}

void MemberForm::revoke(const QString &since)
{
    m_revoking->run(project(), [fingerprint = key().toStdString(), since](AsOwner owner) {
        return revokeMember(owner, fingerprint, cutOffOf(since));
    });
}

} // namespace dd

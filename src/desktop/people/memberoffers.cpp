#include "desktop/people/memberoffers.h"

namespace dd {

std::vector<Role> rolesForNewKey()
{
    return {Role::Agent, Role::Auditor, Role::Gatekeeper, Role::Approver, Role::Owner};
}

std::vector<Role> rolesOfferedFor(const MemberInfo &member)
{
    if (!isRevocable(member) || member.isTicket)
        return {};
    if (member.isRequest)
        return rolesForNewKey();
    if (member.role == Role::Approver)
        return {Role::Approver, Role::Owner};
    if (member.role <= Role::Auditor)
        return {Role::Agent, Role::Auditor};
    return {};
}

Role firstRoleFor(const MemberInfo &member)
{
    return !member.isRequest || member.role == Role::Auditor ? member.role : Role::Agent;
}

bool isRevocable(const MemberInfo &member)
{
    return !member.isRoot && !member.isRevoked;
}

} // namespace dd

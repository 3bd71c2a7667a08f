#pragma once

#include "service/people/members.h"

namespace dd {

/// What the window offers an owner to do with a member or a request. The use cases check again, and they
/// alone refuse what only the root may do.

/// Every role that a new key can be given.
std::vector<Role> rolesForNewKey();
/// The roles to choose from. Empty if its role cannot change.
std::vector<Role> rolesOfferedFor(const MemberInfo &member);
/// Where that choice starts. A request may ask for any role, so for one it is a role that gives no power.
Role firstRoleFor(const MemberInfo &member);
/// For a request, revoking is declining.
bool isRevocable(const MemberInfo &member);

} // namespace dd

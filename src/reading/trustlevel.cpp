#include "reading/trustlevel.h"

#include <algorithm>
#include <array>

namespace dd {

namespace {

constexpr std::array<std::string_view, 6> RoleNames{"none",       "agent",    "auditor",
                                                    "gatekeeper", "approver", "owner"};

} // namespace

std::string_view nameOf(Trust trust)
{
    constexpr std::array<std::string_view, 4> Names{"unverified", "agent", "cleared", "person"};
    return Names[static_cast<std::size_t>(trust)];
}

std::string_view nameOf(Role role)
{
    return RoleNames[static_cast<std::size_t>(role)];
}

Role roleNamed(std::string_view name)
{
    const auto *found = std::ranges::find(RoleNames, name);
    return found == RoleNames.end() ? Role::None : static_cast<Role>(found - RoleNames.begin());
}

} // namespace dd

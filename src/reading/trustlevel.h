#pragma once

#include <cstdint>
#include <string_view>

namespace dd {

/// Whose word a text is, from weakest to strongest.
enum class Trust : std::uint8_t {
    /// No enrolled key has signed it.
    Unverified,
    /// An enrolled agent wrote it, and no person has approved it.
    Agent,
    /// Someone else wrote it, and a person has approved it.
    Cleared,
    Person,
};
std::string_view nameOf(Trust trust);

/// What a member may do. Where a key has several grants, the later role here wins, so that no grant takes a
/// restriction away from a gatekeeper or a power away from a person. Only revocation does that. Between Agent
/// and Auditor, the latest grant wins.
enum class Role : std::uint8_t { None, Agent, Auditor, Gatekeeper, Approver, Owner };
std::string_view nameOf(Role role);
Role roleNamed(std::string_view name);

inline bool isPerson(Role role)
{
    return role >= Role::Approver;
}

} // namespace dd

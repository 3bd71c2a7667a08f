#pragma once

#include "service/session/session.h"

/// A *letter* is the text of an envelope. Each member keeps one on the approvals remote for each of its
/// machines, and replaces it whole: a gatekeeper's has all its waiting drafts, and a person's has their
/// latest rejections. So nothing can be cut out of one, and putting an old one back only delays the newest.
/// docs/records.md has the keys.
namespace dd {

/// How an envelope's name begins.
QString envelopePrefixOf(const PublicKey &sender);

/// A member that this session may read and write letters for.
struct Correspondent {
    PublicKey member{};
    Role role = Role::None;
    /// Nothing while it is locked.
    std::optional<SigningKey> key;
};

/// The session's own identity if that is a person or a gatekeeper. For anyone but a gatekeeper, also the
/// gatekeepers whose keys are on this machine.
std::vector<Correspondent> correspondentsOf(Session &session);

} // namespace dd

#pragma once

#include "service/people/members.h"

/// Going on after the root's key is lost or has leaked.
namespace dd {

/// Names an owner, in place of any named before. Only the root may.
Result<ChangedMember> nameSuccessor(AsOwner root, const std::string &key);

/// These two are for a key that the root has named. They fetch first, and all that the old root has published
/// still counts, unless it is from `since` on.
Result<Taken> previewTakeOver(Session &session, const std::optional<QString> &since);
/// Makes the session's identity the root, and revokes the old one.
Result<ChangedMember> takeOver(Session &session, const std::optional<QString> &since);

} // namespace dd

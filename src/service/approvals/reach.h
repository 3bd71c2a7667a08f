#pragma once

#include "service/session/session.h"

/// Keeps the approvals remote out of sandboxes' reach, as far as this machine can tell.
namespace dd {

/// Fails if it is the workflow repository, or if a kit gives a sandbox that address or folder.
Result<> requireOutOfReach(const Session &session, const Remote &approvals);

/// Fails if one of the addresses or folders that a new kit gives its sandbox is the approvals remote.
Result<> requireApprovalsNotAmong(const Session &session, const QStringList &places);
/// Remembers them. A kit that has no ticket leaves no other trace.
Result<> noteKitReach(Session &session, const QString &name, const QStringList &places);

} // namespace dd

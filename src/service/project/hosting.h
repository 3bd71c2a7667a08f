#pragma once

#include "service/session/access.h"

namespace dd {

/// Whether the project has no remote but its own repository.
bool isOnlyHere(const Session &session);

/// Makes an empty repository the origin of such a project, and publishes there. If that fails, the project
/// stays as it was. Returns the address as it is shown.
Result<QString> putOnServer(AsOwner owner, const QString &address);

} // namespace dd

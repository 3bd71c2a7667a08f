#pragma once

#include "service/session/session.h"

namespace dd {

/// On a host, any process that leaves out `--as` acts as the person, and could approve the gatekeeper's
/// drafts. This says so if a person's key has no passphrase on a machine with a gatekeeper, and is empty
/// otherwise.
QString unlockedKeyWarning(const Session &session);

} // namespace dd

#pragma once

#include "service/session/session.h"

namespace dd {

/// Notes on this machine that a gatekeeper's client or runner has started. Nothing of it leaves.
void noteGatekeeperConnected(const Session &session);
/// Whether one ever has.
bool hasGatekeeperConnected(const Session &session);

} // namespace dd

#pragma once

#include "service/session/session.h"
#include "trust/relays.h"

namespace dd {

/// What `findRelays` gives, found once for each state of the log. It lasts until the next call or refresh.
const std::vector<InboundRelay> &relaysOf(Session &session);

} // namespace dd

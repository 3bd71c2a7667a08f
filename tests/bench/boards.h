#pragma once

#include "support/world.h"

namespace dd::testing {

struct BenchBoard {
    User person, agent, gatekeeper;
    /// The logs as plain files.
    QString eventsFolder;
};

/// Pushes a board of about `events` events by 20 writers: one in ten files an issue, and most issues end
/// closed. If `sealed`, the writers are enrolled agents, each write has its own seal, and a person has
/// approved all but the last few, one relay for every five writes.
BenchBoard makeBenchBoard(World &world, int events, bool sealed);

} // namespace dd::testing

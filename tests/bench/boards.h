#pragma once

#include "support/world.h"

namespace dd::testing {

struct BenchBoard {
    User person, agent, gatekeeper;
    /// The branch's `.epiq` folder, as plain files.
    QString files;
    QString ticket;
};

/// Publishes a board of about `events` events, on which a team has worked for most of a year. Its script is
/// support/workscript.h.
BenchBoard makeWorkedBoard(World &world, int events);

/// The same events with no records, as Epiq alone would have them. Every user is one reader.
BenchBoard withoutRecords(World &world, const BenchBoard &worked);

} // namespace dd::testing

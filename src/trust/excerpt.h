#pragma once

#include "log/line.h"

namespace dd {

/// A part of the log that is complete for some of a project's issues, so that a short-lived process need not
/// read the rest. It comes from the index (see IssueIndex), whose writer had already ordered the events and
/// verified the records.
struct Excerpt {
    /// Flags that carry what the whole log showed about a line, and that cannot be worked out from the
    /// excerpt.
    using Marks = std::uint8_t;
    /// On an event: sets Event::isAbridged.
    static constexpr Marks Abridged = 1;
    /// On a record: `Tip` if no later record of its key names it, and `Head` if it is one of
    /// Clearance::heads.
    static constexpr Marks Tip = 1, Head = 2;
    /// On a record of a revoked key: whether the root's revocations keep it, and whether all do. That is
    /// found by following its chain, which an excerpt lacks.
    static constexpr Marks KeptByRoot = 4, KeptByAll = 8;

    /// The events are in the total order, and the records in the order of Ledger::complete.
    std::vector<Line> events, records;
    /// The marks of each event and each record, at the same positions.
    std::vector<Marks> eventMarks, recordMarks;
    /// How many events at the end of `events` are exactly the end of the whole order, with none left out.
    std::size_t unbroken = 1;
    std::size_t eventsInWhole = 0;
    /// The checksums of the ids of which Projection::wasReranked was true.
    std::vector<std::uint64_t> reranked;
};

} // namespace dd

#pragma once

#include "log/line.h"

namespace dd {

/// The lines that say all there is to say about some of a project's issues, so that a short-lived process
/// need not read the rest. They come from an IndexBuilder of a whole projection, which has ordered the events
/// and verified the records.
struct Excerpt {
    /// What the whole knew about a line and the excerpt could not work out.
    using Marks = std::uint8_t;
    /// For an event: as Event::isAbridged.
    static constexpr Marks Abridged = 1;
    /// For a record: no later record of its key names it; no later record of a person does.
    static constexpr Marks Tip = 1, Head = 2;

    /// In the total order, and in the order of completion, each with its marks beside it.
    std::vector<Line> events, records;
    std::vector<Marks> eventMarks, recordMarks;
    /// How many of the last events are the whole order's last, with none left out between.
    std::size_t unbroken = 1;
};

} // namespace dd

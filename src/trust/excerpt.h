#pragma once

#include "log/line.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace dd {

class Projection;

/// The few lines that say all there is to say about a project's open issues, by their places in its lists
/// of lines, so that a short-lived process need not read the rest. It is cut from a whole projection, which
/// has already ordered the events and verified the records.
struct Excerpt {
    struct KeptRecord {
        std::uint32_t place = 0;
        /// Whether a later record of its key, or any later person's record, names it.
        std::uint16_t isFollowed = 0, isSeen = 0;
    };

    /// How long the two lists were.
    std::uint64_t eventsRead = 0, recordsRead = 0;
    /// In the total order, and in the order of completion.
    std::vector<std::uint32_t> events;
    std::vector<KeptRecord> records;
    /// The checksums of the refs of the issues that it lacks, sorted.
    std::vector<std::uint64_t> leftOut;

    /// Whether it lacks an issue with this ref, or with the ref of this id.
    bool leavesOut(std::string_view id) const;
};

/// Nothing if anything is withheld, or if a trial shows that the lines would mean something else apart from
/// the rest.
std::optional<Excerpt> cutExcerpt(const Projection &whole, std::span<const Line> events,
                                  std::span<const Line> records);

} // namespace dd

#pragma once

#include "base/digest.h"
#include "base/hashmap.h"

#include <set>
#include <string>
#include <vector>

namespace dd {

/// What has been looked for in an excerpt of the log. A board notes here each issue that it does not find and
/// each lane that is listed, so a use case need not say what it depends on. Afterwards the session checks
/// these against the index, and if the excerpt lacked any of them, it reads them and runs the use case again.
struct Wants {
    /// What code must ask for if it goes through all that is at hand, as opposed to looking things up.
    enum Group : std::uint8_t {
        /// The orders that an agent might be offered.
        Offered = 1,
        /// What can come to need a person with time alone: held orders, and those of running mandates.
        Watched = 2,
        /// Every issue with something in the inbox.
        Waiting = 4,
        WholeLog = 8,
        /// The whole log, because what the index says of it no longer holds.
        NewIndex = 16,
    };

    /// The ids or refs of issues and comments.
    HashSet<std::string> things;
    /// The lanes whose issues were listed, and those of which only the last one mattered.
    std::set<std::string, std::less<>> lanes, laneEnds;
    /// The lanes of the shared board of which only so many first issues mattered.
    std::vector<std::pair<std::string, std::size_t>> laneStarts;
    /// Lines that should be there and were not.
    std::vector<Digest> lines;
    /// The keys whose claims were gone through.
    std::vector<Digest> claimants;
    unsigned groups = 0;
};

} // namespace dd

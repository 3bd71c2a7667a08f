#pragma once

#include "board/planner.h"
#include "trust/projection.h"

#include <map>

namespace dd {

/// A line with the id of one that is being erased, to take its place in the order.
struct StandIn {
    const Event *original = nullptr;
    std::string line;
    /// Whether it is the original in other words, as opposed to changing nothing.
    bool isReworded = false;
};

/// Events name their parents, so erasing one would cut its successors loose, here and in Epiq. This gives a
/// stand-in for each event among `erased` that has new words in `texts`, and one that changes nothing for
/// each other that is still needed as a parent. They are in log order.
std::vector<StandIn> standInsFor(const Projection &projection, const HashSet<Digest> &erased,
                                 const std::map<Digest, std::string> &texts, const Actor &self);

} // namespace dd

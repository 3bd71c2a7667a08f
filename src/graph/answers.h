#pragma once

#include "graph/graph.h"

#include <optional>

namespace dd {

/// Questions about a graph. All of them end on cycles, and none recurses.
using NodeList = std::vector<std::size_t>;

/// The longest chain of unfinished work that must be done before `target`, or before anything, first step
/// first. Work waits for its blockers, a parent for its children, and a goal for its members.
NodeList criticalPath(const Graph &graph, std::optional<std::size_t> target = {});

/// The unfinished work that `node` blocks, directly or not, nearest first.
NodeList heldUpBy(const Graph &graph, std::size_t node);

struct Blocker {
    std::size_t node = 0;
    std::size_t holdsUp = 0;
};
/// The blockers at the head of their chains, and one from each loop; whichever holds up most comes first.
std::vector<Blocker> worstBlockers(const Graph &graph);

struct Cycle {
    GraphEdge::Kind kind;
    NodeList nodes;
};
/// Each group of nodes that all reach each other by one of the kinds that should never loop.
std::vector<Cycle> cyclesOf(const Graph &graph);

} // namespace dd

#pragma once

#include "graph/graph.h"

#include <optional>

/// Answers questions about what blocks what in a graph. Every function copes with cycles, and none recurses.
namespace dd {

/// Nodes, as indices into `Graph::nodes`.
using NodeList = std::vector<std::size_t>;

/// The longest chain of unfinished work that leads to `target`, first step first. With no target, it is the
/// longest chain anywhere. Work waits for its blockers, a parent for its children, and a goal for its
/// members.
NodeList criticalPath(const Graph &graph, std::optional<std::size_t> target = {});

/// The unfinished work that `node` blocks, directly or not, nearest first.
NodeList heldUpBy(const Graph &graph, std::size_t node);

/// A node, with how many unfinished nodes it blocks, directly or not.
struct Blocker {
    std::size_t node = 0;
    std::size_t holdsUp = 0;
};
/// The blockers that nothing else blocks, and one from each loop that nothing outside it blocks. The one that
/// holds up most comes first.
std::vector<Blocker> worstBlockers(const Graph &graph);

/// A group of nodes that all reach each other by edges of one kind.
struct Cycle {
    GraphEdge::Kind kind;
    NodeList nodes;
};
/// Finds the loops of `blocks`, `parent-of` and `supersedes`, the kinds of link that should never loop.
std::vector<Cycle> cyclesOf(const Graph &graph);

} // namespace dd

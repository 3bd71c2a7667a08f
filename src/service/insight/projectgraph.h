#pragma once

#include "graph/graph.h"
#include "service/view/sharedreader.h"

namespace dd {

/// The graph of all that the view's reader may see: for a gatekeeper, cleared issues, notes, goals and links,
/// and nothing of claims, commits or other projects.
Graph buildGraph(const SharedReader &view);

/// An issue, its goal and the issues that it has links with. Its cost does not grow with the board.
Graph buildNeighbourhood(const SharedReader &view, const Node &issue);

} // namespace dd

#pragma once

#include "graph/graph.h"
#include "reading/reader.h"

namespace dd {

/// The graph of the reader's issues, notes, goals, links and mentions, with those of any linked project that
/// it knows.
Graph buildGraph(const Reader &reader);
/// An issue, its goal and the issues that it has links with. Its cost does not grow with the board.
Graph buildNeighbourhood(const Reader &reader, const Node &issue);

} // namespace dd

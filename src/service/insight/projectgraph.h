#pragma once

#include "graph/graph.h"
#include "service/view/sharedreader.h"

namespace dd {

/// The reader's graph with the commits of each issue, and with how many relays wait on it. A graph of the
/// past has neither.
Graph buildProjectGraph(const SharedReader &reader);

} // namespace dd

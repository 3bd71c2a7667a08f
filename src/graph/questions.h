#pragma once

#include "base/result.h"
#include "graph/answers.h"

namespace dd {

/// The answers of answers.h for nodes that a user names, as copies of the nodes.

using GraphNodes = std::vector<GraphNode>;

/// `target` is a goal or an issue; with none, the longest chain of all.
Result<GraphNodes> criticalPathTo(const Graph &graph, const std::optional<QString> &target);
Result<GraphNodes> impactOf(const Graph &graph, const QString &issue);

struct RankedBlocker {
    GraphNode node;
    /// How much unfinished work it blocks, directly or not.
    qint64 holdsUp = 0;
};
std::vector<RankedBlocker> rankedBlockers(const Graph &graph);

struct Loop {
    GraphEdge::Kind kind;
    GraphNodes nodes;
};
std::vector<Loop> loopsOf(const Graph &graph);

} // namespace dd

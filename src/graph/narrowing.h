#pragma once

#include "base/result.h"
#include "graph/graph.h"

namespace dd {

/// Which part of a graph to show. An empty text asks for nothing.
struct GraphFilter {
    QString repo, goal, agent;
    /// "ready", "blocked", "claimed", "waiting" or "done".
    QString state;
    /// Only what lies within `hops` edges of this node.
    QString focus;
    int hops = 2;
    /// Names of kinds of node or of edge.
    QStringList without;
    /// The ids of parents whose children are folded into them.
    QStringList folded;
    /// Whether to keep closed work, and done work that touches nothing unfinished.
    bool finished = true;
    /// Whether to keep nodes that are left with no edge.
    bool unlinked = true;
};

/// Fails if the focus or the goal is not in the graph.
Result<Graph> narrowed(const Graph &graph, const GraphFilter &filter);

} // namespace dd

#pragma once

#include "base/result.h"
#include "graph/graph.h"

namespace dd {

/// Says which part of a graph to show. A text that is left empty does not filter.
struct GraphFilter {
    QString repo, goal, agent;
    /// "ready", "blocked", "claimed", "waiting" or "done".
    QString state;
    /// If set, only what lies within `hops` edges of this node is kept.
    QString focus;
    int hops = 2;
    /// The kinds of node and of edge to leave out, by name.
    QStringList without;
    /// The ids of parents whose children are folded into them.
    QStringList folded;
    /// Whether to keep closed work, and done work that touches nothing unfinished.
    bool finished = true;
    /// Whether to keep nodes that are left with no edge.
    bool unlinked = true;

    bool operator==(const GraphFilter &) const = default;
};

/// Returns the part of a graph that a filter keeps. Fails if the focus or the goal is not in the graph.
Result<Graph> narrowed(const Graph &graph, const GraphFilter &filter);

} // namespace dd

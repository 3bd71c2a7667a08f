#pragma once

#include "base/job.h"
#include "graph/graph.h"

#include <QRectF>

namespace dd {

/// Where a graph's parts go, in pixels from the top left.
struct GraphLayout {
    /// Beside the graph's nodes.
    std::vector<QRectF> boxes;
    /// Beside its edges: a start and then three points for each cubic piece. Empty for an edge that a
    /// bundle's first edge stands for.
    std::vector<std::vector<QPointF>> routes;
    /// A frame around each bundle: many leaves of one node, set in a grid with one edge for all.
    std::vector<QRectF> frames;
    QSizeF size;
};

/// Layers from left to right, by Graphviz in a helper process, so that it can be cancelled. If the helper is
/// missing or takes too long, a plainer layering stands in. Blocks, and fails only if cancelled.
Result<GraphLayout> layOutGraph(const Graph &graph, const Job &job);

/// A curve from the side of one box to the side of another.
std::vector<QPointF> curveBetween(const QRectF &from, const QRectF &to);

/// The outline of an edge's head, for a route. A circle is its centre alone.
std::vector<QPointF> headOf(const std::vector<QPointF> &route, EdgeStyle::Head head);

} // namespace dd

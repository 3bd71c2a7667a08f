#pragma once

#include "base/job.h"
#include "graph/graph.h"

#include <QRectF>

/// Lays a graph out for drawing.
namespace dd {

/// Where a graph's parts go, in pixels from the top left.
struct GraphLayout {
    /// The box of each node, in the order of `Graph::nodes`.
    std::vector<QRectF> boxes;
    /// The curve of each edge, in the order of `Graph::edges`: a start, and then three points for each cubic
    /// piece. A bundle draws only its first edge, and the others' routes are empty.
    std::vector<std::vector<QPointF>> routes;
    /// The frame around each bundle. A bundle is many leaves of one node, set in a grid with one edge for
    /// all.
    std::vector<QRectF> frames;
    QSizeF size;
};

/// Lays a graph out in layers from left to right. It runs Graphviz in a helper process, so that it can be
/// cancelled, and falls back on a simpler layout if the helper is missing or too slow. Blocks, and fails only
/// if cancelled.
Result<GraphLayout> layOutGraph(const Graph &graph, const Job &job);

/// A curve from the side of one box to the side of another.
std::vector<QPointF> curveBetween(const QRectF &from, const QRectF &to);

/// The outline of the arrowhead or other head at the end of a route. For a circle it is only the centre.
std::vector<QPointF> headOf(const std::vector<QPointF> &route, EdgeStyle::Head head);

} // namespace dd

#pragma once

#include "base/job.h"

#include <QRectF>

#include <vector>

/// The middle step of `layOutGraph`: arranges each connected part of a graph in layers from left to right.
namespace dd {

/// A connected part of a graph, reduced to boxes and arcs so that no user's text ever reaches Graphviz.
struct Island {
    /// An edge between two of the island's boxes. `edge` is its index in the Graph.
    struct Arc {
        std::size_t edge = 0;
        std::size_t from = 0, to = 0;
        int weight = 1;
        /// Left empty where a plain curve will do.
        std::vector<QPointF> route;
    };

    /// The caller sets their sizes, and `layerIslands` their positions.
    std::vector<QRectF> boxes;
    std::vector<Arc> arcs;
    QSizeF size;
};

/// Places each island's boxes and routes its arcs, with Graphviz in a helper process. An island that is too
/// large, or that the helper does not finish, gets a simpler layout. Blocks, and fails only if cancelled.
Result<> layerIslands(std::vector<Island> &islands, const Job &job);

} // namespace dd

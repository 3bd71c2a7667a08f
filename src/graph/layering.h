#pragma once

#include "base/job.h"

#include <QRectF>

#include <vector>

namespace dd {

/// A connected part of a graph, as bare boxes. No text ever reaches Graphviz.
struct Island {
    struct Arc {
        std::size_t edge = 0;
        std::size_t from = 0, to = 0;
        int weight = 1;
        /// Left empty where a plain curve will do.
        std::vector<QPointF> route;
    };

    /// Sized on the way in, and placed on the way out.
    std::vector<QRectF> boxes;
    std::vector<Arc> arcs;
    QSizeF size;
};

Result<> layerIslands(std::vector<Island> &islands, const Job &job);

} // namespace dd

#pragma once

#include "graph/layout.h"
#include "graph/narrowing.h"

#include <QVariantMap>

#include <memory>

namespace dd {

/// A laid-out graph with all that drawing it needs. Made on a worker, and never changed.
struct GraphScene {
    Graph graph;
    GraphLayout layout;
    /// Beside the nodes.
    std::vector<int> hues;
    std::vector<std::vector<std::size_t>> edgesAt;
    std::vector<bool> onPath;
    QHash<QString, std::size_t> places;
    /// Beside the edges.
    std::vector<QRectF> edgeBounds;
    std::vector<bool> edgeOnPath;
    /// Of the whole graph, for the legend, the filters and the list of answers.
    QVariantMap summary;
};
using ScenePointer = std::shared_ptr<const GraphScene>;

struct SceneRequest {
    GraphFilter filter;
    /// The node that the critical path must end in, if any.
    QString pathTarget;
};

/// Keeps the layout of `previous` if only the cards' contents differ. Blocks.
Result<ScenePointer> makeScene(const Graph &whole, const SceneRequest &request, const ScenePointer &previous,
                               const Job &job);

QVariantMap nodeFields(const GraphNode &node);

} // namespace dd

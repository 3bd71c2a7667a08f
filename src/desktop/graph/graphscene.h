#pragma once

#include "desktop/graph/graphvalues.h"
#include "graph/landmarks.h"
#include "graph/narrowing.h"

#include <QHash>

#include <memory>

namespace dd {

/// A filtered, laid-out graph with all that is needed to draw it. It is made on a worker thread and never
/// changed afterwards, so threads may share it.
struct GraphScene {
    Graph graph;
    GraphLayout layout;
    /// For each node: its repository's hue, the edges that touch it, and whether it is on the critical path.
    std::vector<int> hues;
    std::vector<std::vector<std::size_t>> edgesAt;
    std::vector<bool> onPath;
    /// Each node's index, by its id.
    QHash<QString, std::size_t> places;
    /// For each edge: its bounding box, and whether it is on the critical path.
    std::vector<QRectF> edgeBounds;
    std::vector<bool> edgeOnPath;
    std::vector<Landmark> landmarks;
    GraphSummary summary;
};
using ScenePointer = std::shared_ptr<const GraphScene>;

/// Says what a scene should show of the whole graph.
struct SceneRequest {
    GraphFilter filter;
    /// The node that the critical path must end in, if any.
    QString pathTarget;

    bool operator==(const SceneRequest &) const = default;
};

/// Filters and lays out a graph, and blocks. It reuses the layout of `previous` if only the cards' contents
/// differ.
Result<ScenePointer> makeScene(const Graph &whole, const SceneRequest &request, const ScenePointer &previous,
                               const Job &job);

} // namespace dd

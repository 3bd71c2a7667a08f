#pragma once

#include "graph/layout.h"

namespace dd {

/// Something that a graph is labelled with when its cards are too small to read.
struct Landmark {
    /// In order of importance.
    enum Kind : std::uint8_t { Goal, Repository, Parent, Cluster, Card };

    Kind kind = Card;
    QString title;
    /// How much of what it stands for is finished, hidden work included. For a repository that is merged
    /// commits.
    int done = 0, total = 0;
    /// Around the cards that it stands for, and where its label belongs.
    QRectF bounds;
    QPointF centre;
    /// The node that it is, or is named after.
    std::size_t node = 0;
};

/// Goals, repositories and parents; then each cluster of linked cards that has none of those; then the
/// other cards. Within a kind the largest come first. `shown` is a part of `whole`, and `layout` is its
/// layout.
std::vector<Landmark> findLandmarks(const Graph &whole, const Graph &shown, const GraphLayout &layout);

} // namespace dd

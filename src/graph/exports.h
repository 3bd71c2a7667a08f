#pragma once

#include "graph/layout.h"

namespace dd {

/// No title can break out of its place in these, and invisible characters are spelled out.
QString graphAsDot(const Graph &graph);
QString graphAsMermaid(const Graph &graph);
QString graphAsSvg(const Graph &graph, const GraphLayout &layout);

/// The line under a card's title.
QString captionOf(const GraphNode &node);

/// The repositories in a graph, in order of first appearance; and the hue, from 0 to 359, of each place.
QStringList reposOf(const Graph &graph);
int repoHue(qsizetype place);

} // namespace dd

#pragma once

#include "graph/layout.h"

/// Writes a graph as DOT, Mermaid or SVG. Titles are escaped so that none can inject markup, and invisible
/// characters are spelled out.
namespace dd {

QString graphAsDot(const Graph &graph);
QString graphAsMermaid(const Graph &graph);
QString graphAsSvg(const Graph &graph, const GraphLayout &layout);

/// The line under a card's title.
QString captionOf(const GraphNode &node);

/// The repositories in a graph, in order of first appearance.
QStringList reposOf(const Graph &graph);
/// The hue, from 0 to 359, for the repository at this position in `reposOf`.
int repoHue(qsizetype place);

} // namespace dd

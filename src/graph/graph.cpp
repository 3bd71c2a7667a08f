#include "graph/graph.h"

#include <QJsonArray>

namespace dd {

std::size_t Graph::find(const QString &name) const
{
    auto found = std::ranges::find(nodes, name, &GraphNode::id);
    for (const auto field : {&GraphNode::ref, &GraphNode::title}) {
        if (found == nodes.end() && !name.isEmpty())
            found = std::ranges::find_if(nodes, [&](const GraphNode &node) {
                return (node.*field).compare(name, Qt::CaseInsensitive) == 0;
            });
    }
    return static_cast<std::size_t>(found - nodes.begin());
}

const char *nameOf(GraphNode::Kind kind)
{
    return std::array{"issue", "note", "goal", "commit", "repository", "placeholder"}[kind];
}

const char *nameOf(GraphEdge::Kind kind)
{
    return std::array{"blocks",     "parent-of", "relates",   "duplicates", "discovered-from",
                      "supersedes", "mentions",  "member-of", "implements", "holds"}[kind];
}

EdgeStyle styleOf(GraphEdge::Kind kind)
{
    using enum EdgeStyle::Stroke;
    using enum EdgeStyle::Head;
    constexpr std::array<EdgeStyle, 10> Styles{{{Solid, Arrow},
                                                {Solid, Diamond},
                                                {Dashed, None},
                                                {Dashed, Circle},
                                                {Dashed, OpenArrow},
                                                {Dashed, Bar},
                                                {Dotted, OpenArrow},
                                                {Solid, Circle},
                                                {Dotted, Arrow},
                                                {Dotted, None}}};
    return Styles[kind];
}

QJsonObject nodeJson(const GraphNode &node)
{
    QJsonObject json{{"id", node.id},
                     {"kind", nameOf(node.kind)},
                     {"repo", node.repo},
                     {"title", node.title},
                     {"ref", node.ref}};
    if (node.isWork()) {
        json["lane"] = node.lane;
        json["state"] = node.closed    ? "closed"
                        : node.done    ? "done"
                        : node.blocked ? "blocked"
                        : node.ready   ? "ready"
                                       : "open";
    }
    if (!node.holder.isEmpty())
        json["holder"] = node.holder;
    if (!node.result.isEmpty())
        json["result"] = node.result;
    if (node.running)
        json["running"] = true;
    if (node.waiting > 0)
        json["waiting"] = node.waiting;
    return json;
}

QJsonObject graphJson(const Graph &graph)
{
    QJsonArray nodes;
    QJsonArray edges;
    std::ranges::transform(graph.nodes, std::back_inserter(nodes), nodeJson);
    for (const GraphEdge &edge : graph.edges)
        edges << QJsonObject{{"from", graph.nodes[edge.from].id},
                             {"to", graph.nodes[edge.to].id},
                             {"kind", nameOf(edge.kind)}};
    return {{"nodes", nodes}, {"edges", edges}};
}

} // namespace dd

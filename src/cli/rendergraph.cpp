#include "cli/render.h"

#include <QHash>
#include <QJsonArray>

namespace dd {

namespace {

Cells nodeRow(const QJsonValue &node)
{
    return {{textOf(node, "ref"), Ink::Blue},
            {textOf(node, node["state"].isString() ? "state" : "kind"),
             node["state"] == "blocked" ? Ink::Red : Ink::Dim},
            textOf(node, "title"),
            {node["holdsUp"].isDouble() ? Msg::tr("holds up %1").arg(textOf(node, "holdsUp"))
                                        : textOf(node, "holder"),
             Ink::Yellow}};
}

void printGraph(const QJsonValue &graph)
{
    // The exporters have made every title harmless.
    if (graph["text"].isString()) {
        terminal::raw(textOf(graph, "text"));
        return;
    }
    QHash<QString, QString> names;
    for (const QJsonValue &node : itemsOf(graph["nodes"]))
        names[textOf(node, "id")] = textOf(node, textOf(node, "ref").isEmpty() ? "title" : "ref");
    tableOf(graph["nodes"], Msg::tr("The graph is empty."), 2, nodeRow);
    std::vector<Cells> edges;
    for (const QJsonValue &edge : itemsOf(graph["edges"]))
        edges.push_back({{names[textOf(edge, "from")], Ink::Blue},
                         textOf(edge, "kind"),
                         {names[textOf(edge, "to")], Ink::Blue}});
    if (!edges.empty())
        terminal::line();
    terminal::table(edges, 2);
}

void printHeldUp(const QJsonValue &nodes)
{
    tableOf(nodes, Msg::tr("Nothing is held up."), 2, nodeRow);
}

void printCycles(const QJsonValue &cycles)
{
    if (cycles.toArray().isEmpty())
        terminal::line({{Msg::tr("There are no loops."), Ink::Dim}});
    for (const QJsonValue &cycle : itemsOf(cycles)) {
        terminal::line({{Msg::tr("A loop of %1:").arg(textOf(cycle, "kind")), Ink::Bold}});
        printHeldUp(cycle["nodes"]);
    }
}

} // namespace

Renderers graphRenderers()
{
    return {{"graph", printGraph},
            {"critical-path", printHeldUp},
            {"impact", printHeldUp},
            {"blockers", printHeldUp},
            {"cycles", printCycles}};
}

} // namespace dd

#include "graph/questions.h"

#include "base/text.h"

namespace dd {

namespace {

Result<std::size_t> nodeNamed(const Graph &graph, const QString &name)
{
    if (const std::size_t node = graph.find(name); node < graph.nodes.size())
        return node;
    return fail(ErrorCode::UnknownRef,
                Msg::tr("No issue, and no goal with issues, is called “%1”.").arg(shortened(name, 60)));
}

GraphNodes copiesOf(const Graph &graph, const NodeList &nodes)
{
    GraphNodes copies;
    for (const std::size_t node : nodes)
        copies.push_back(graph.nodes[node]);
    return copies;
}

} // namespace

Result<GraphNodes> criticalPathTo(const Graph &graph, const std::optional<QString> &target)
{
    std::optional<std::size_t> node;
    if (target) {
        DD_TRY(node, nodeNamed(graph, *target));
    }
    return copiesOf(graph, criticalPath(graph, node));
}

Result<GraphNodes> impactOf(const Graph &graph, const QString &issue)
{
    DD_TRY(const auto node, nodeNamed(graph, issue));
    return copiesOf(graph, heldUpBy(graph, node));
}

std::vector<RankedBlocker> rankedBlockers(const Graph &graph)
{
    std::vector<RankedBlocker> ranked;
    for (const Blocker &blocker : worstBlockers(graph))
        ranked.push_back({graph.nodes[blocker.node], static_cast<qint64>(blocker.holdsUp)});
    return ranked;
}

std::vector<Loop> loopsOf(const Graph &graph)
{
    std::vector<Loop> loops;
    for (const Cycle &cycle : cyclesOf(graph))
        loops.push_back({cycle.kind, copiesOf(graph, cycle.nodes)});
    return loops;
}

} // namespace dd

#include "desktop/graph/graphscene.h"

#include "graph/answers.h"
#include "graph/exports.h"

#include <QPolygonF>

#include <set>

namespace dd {

namespace {

GraphSummary summaryOfGraph(const Graph &whole, const Graph &shown, const QStringList &repos)
{
    constexpr qsizetype Listed = 8;
    constexpr qsizetype MostAgents = 100;
    GraphSummary summary{.repos = repos,
                         .shown = static_cast<int>(shown.nodes.size()),
                         .total = static_cast<int>(whole.nodes.size())};
    const auto list = [](QList<GraphAnswer> &answers, const GraphNode &node, std::size_t count) {
        if (answers.size() < Listed)
            answers << GraphAnswer{{node}, static_cast<int>(count)};
    };
    QStringList agents;
    for (const GraphNode &node : whole.nodes) {
        if (node.ready) {
            ++summary.readyCount;
            list(summary.ready, node, 0);
        }
        summary.running += node.running ? 1 : 0;
        summary.runningDone += node.running && (node.done || node.result == "done") ? 1 : 0;
        if (node.kind == GraphNode::Goal)
            summary.goals << Choice{node.id, node.title};
        if (node.isWork() && !node.done)
            agents << node.assignees;
    }
    agents.removeDuplicates();
    summary.agents = agents.mid(0, MostAgents);
    for (const Blocker &blocker : worstBlockers(whole))
        list(summary.blockers, whole.nodes[blocker.node], blocker.holdsUp);
    for (const Cycle &cycle : cyclesOf(whole))
        list(summary.cycles, whole.nodes[cycle.nodes.front()], cycle.nodes.size());
    for (qsizetype i = 0; i < repos.size(); ++i)
        summary.swatches << RepoSwatch{repos[i], repoHue(i)};
    std::set<int> kinds;
    for (const GraphEdge &edge : shown.edges)
        kinds.insert(edge.kind);
    summary.edgeKinds = QList<int>(kinds.begin(), kinds.end());
    return summary;
}

void markCriticalPath(GraphScene &scene, const Graph &whole, const QString &target)
{
    const std::size_t end = whole.find(target);
    std::vector<std::size_t> step(scene.graph.nodes.size());
    std::size_t steps = 0;
    for (const std::size_t node :
         criticalPath(whole, end < whole.nodes.size() ? std::optional(end) : std::nullopt)) {
        ++steps;
        if (const auto place = scene.places.find(whole.nodes[node].id); place != scene.places.end())
            step[*place] = steps;
    }
    std::ranges::transform(step, std::back_inserter(scene.onPath),
                           [](std::size_t number) { return number > 0; });
    for (const GraphEdge &edge : scene.graph.edges) {
        const auto [first, second] = std::minmax(step[edge.from], step[edge.to]);
        scene.edgeOnPath.push_back(first > 0 && first + 1 == second);
    }
}

} // namespace

Result<ScenePointer> makeScene(const Graph &whole, const SceneRequest &request, const ScenePointer &previous,
                               const Job &job)
{
    auto scene = std::make_shared<GraphScene>();
    Graph &graph = scene->graph;
    DD_TRY(graph, narrowed(whole, request.filter));
    const bool hasNoLinks = graph.nodes.empty() && !request.filter.unlinked;
    if (hasNoLinks) {
        GraphFilter wider = request.filter;
        wider.unlinked = true;
        DD_TRY(graph, narrowed(whole, wider));
    }
    if (previous && previous->graph.edges == graph.edges &&
        std::ranges::equal(previous->graph.nodes, graph.nodes, {}, &GraphNode::id, &GraphNode::id)) {
        scene->layout = previous->layout;
    } else {
        DD_TRY(scene->layout, layOutGraph(graph, job));
    }

    const QStringList repos = reposOf(whole);
    scene->edgesAt.resize(graph.nodes.size());
    for (const GraphNode &node : graph.nodes) {
        scene->places[node.id] = scene->hues.size();
        scene->hues.push_back(repoHue(repos.indexOf(node.repo)));
    }
    for (std::size_t i = 0; i < graph.edges.size(); ++i) {
        const std::vector<QPointF> &route = scene->layout.routes[i];
        scene->edgeBounds.push_back(
            route.empty()
                ? QRectF()
                : QPolygonF(QList(route.begin(), route.end())).boundingRect().adjusted(-8, -8, 8, 8));
        scene->edgesAt[graph.edges[i].from].push_back(i);
        scene->edgesAt[graph.edges[i].to].push_back(i);
    }
    scene->landmarks = findLandmarks(whole, graph, scene->layout);
    scene->summary = summaryOfGraph(whole, graph, repos);
    scene->summary.hasNoLinks = hasNoLinks && !graph.nodes.empty();
    markCriticalPath(*scene, whole, request.pathTarget);
    return scene;
}

} // namespace dd

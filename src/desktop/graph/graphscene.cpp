#include "desktop/graph/graphscene.h"

#include "graph/answers.h"
#include "graph/exports.h"

#include <QPolygonF>

#include <set>

namespace dd {

namespace {

QVariantMap summaryOfGraph(const Graph &whole, const Graph &shown, const QStringList &repos)
{
    constexpr qsizetype Listed = 8;
    QVariantList ready;
    QVariantList goals;
    QStringList agents;
    int readyCount = 0;
    for (const GraphNode &node : whole.nodes) {
        if (node.ready && ++readyCount <= Listed)
            ready << nodeFields(node);
        if (node.kind == GraphNode::Goal)
            goals << nodeFields(node);
        if (node.isWork() && !node.done)
            agents << node.assignees;
    }
    agents.removeDuplicates();
    QVariantList blockers;
    for (const Blocker &blocker : worstBlockers(whole)) {
        QVariantMap fields = nodeFields(whole.nodes[blocker.node]);
        fields["holdsUp"] = static_cast<int>(blocker.holdsUp);
        if ((blockers << fields).size() == Listed)
            break;
    }
    QVariantList cycles;
    for (const Cycle &cycle : cyclesOf(whole)) {
        QVariantMap fields = nodeFields(whole.nodes[cycle.nodes.front()]);
        fields["size"] = static_cast<int>(cycle.nodes.size());
        if ((cycles << fields).size() == Listed)
            break;
    }
    QVariantList legend;
    for (qsizetype i = 0; i < repos.size(); ++i)
        legend << QVariantMap{{"id", repos[i]}, {"title", repos[i]}, {"hue", repoHue(i)}};
    std::set<int> kinds;
    for (const GraphEdge &edge : shown.edges)
        kinds.insert(edge.kind);
    return {{"ready", ready},
            {"readyCount", readyCount},
            {"blockers", blockers},
            {"cycles", cycles},
            {"goals", goals},
            {"agents", agents.mid(0, 100)},
            {"repos", legend},
            {"edgeKinds", QVariantList(kinds.begin(), kinds.end())},
            {"shown", static_cast<int>(shown.nodes.size())},
            {"total", static_cast<int>(whole.nodes.size())}};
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
    scene.summary["pathLength"] = static_cast<int>(steps);
}

} // namespace

QVariantMap nodeFields(const GraphNode &node)
{
    QVariantMap fields = nodeJson(node).toVariantMap();
    fields["ours"] = node.ours;
    fields["folded"] = node.folded;
    // As `issue link` takes it.
    fields["name"] = node.ours ? node.id : node.ref;
    return fields;
}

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
    scene->summary = summaryOfGraph(whole, graph, repos);
    scene->summary["hasNoLinks"] = hasNoLinks && !graph.nodes.empty();
    markCriticalPath(*scene, whole, request.pathTarget);
    return scene;
}

} // namespace dd

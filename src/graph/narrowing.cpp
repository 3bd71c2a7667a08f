#include "graph/narrowing.h"

#include "base/text.h"

#include <numeric>
#include <set>

namespace dd {

namespace {

class Narrower
{
public:
    Narrower(const Graph &graph, const GraphFilter &filter)
        : m_graph(graph), m_filter(filter), m_kept(graph.nodes.size(), true), m_touching(graph.nodes.size())
    {
        for (const GraphEdge &edge : graph.edges) {
            if (!filter.without.contains(QLatin1String(nameOf(edge.kind)))) {
                m_touching[edge.from].push_back(&edge);
                m_touching[edge.to].push_back(&edge);
            }
        }
    }

    Result<Graph> run()
    {
        DD_TRY(const auto focus, lookUp(m_filter.focus));
        DD_TRY(const auto goal, lookUp(m_filter.goal));
        keepIf([&](std::size_t i) { return i == focus || isOfWantedKind(i); });
        if (goal < m_kept.size()) {
            const auto near = within(goal, 2);
            keepIf([&](std::size_t i) { return near[i]; });
        }
        if (!m_filter.repo.isEmpty() || !m_filter.agent.isEmpty() || !m_filter.state.isEmpty())
            keepIf([&](std::size_t i) { return i == focus || matches(m_graph.nodes[i]); });
        if (focus < m_kept.size()) {
            const auto near = within(focus, m_filter.hops);
            keepIf([&](std::size_t i) { return near[i]; });
        }
        Graph graph = foldedCopy();
        if (!m_filter.unlinked)
            dropUnlinked(graph, focus < m_kept.size() ? m_graph.nodes[focus].id : QString());
        return graph;
    }

private:
    Result<std::size_t> lookUp(const QString &name) const
    {
        if (const std::size_t node = m_graph.find(name); name.isEmpty() || node < m_kept.size())
            return name.isEmpty() ? m_kept.size() : node;
        return fail(ErrorCode::UnknownRef,
                    Msg::tr("Nothing in the graph is called “%1”.").arg(shortened(name, 60)),
                    Msg::tr("Give a ref, LABEL#REF or a goal's name."));
    }

    template <class Test>
    void keepIf(Test test)
    {
        for (std::size_t i = 0; i < m_kept.size(); ++i)
            m_kept[i] = m_kept[i] && test(i);
    }

    static std::size_t otherEnd(const GraphEdge *edge, std::size_t node)
    {
        return edge->from == node ? edge->to : edge->from;
    }

    bool isOfWantedKind(std::size_t index) const
    {
        const GraphNode &node = m_graph.nodes[index];
        if (m_filter.without.contains(QLatin1String(nameOf(node.kind))))
            return false;
        if (m_filter.finished || m_filter.state == "done" || (!node.done && node.kind != GraphNode::Commit))
            return true;
        return !node.closed && std::ranges::any_of(m_touching[index], [&](const GraphEdge *edge) {
            const GraphNode &other = m_graph.nodes[otherEnd(edge, index)];
            return other.isWork() && !other.done;
        });
    }

    bool matches(const GraphNode &node) const
    {
        const QString &state = m_filter.state;
        const QString &agent = m_filter.agent;
        return (m_filter.repo.isEmpty() || node.repo == m_filter.repo) &&
               (agent.isEmpty() || node.holder.compare(agent, Qt::CaseInsensitive) == 0 ||
                node.assignees.contains(agent, Qt::CaseInsensitive)) &&
               (state.isEmpty() || (state == "ready" && node.ready) || (state == "blocked" && node.blocked) ||
                (state == "claimed" && !node.holder.isEmpty()) || (state == "waiting" && node.waiting > 0) ||
                (state == "done" && node.done));
    }

    std::vector<bool> within(std::size_t start, int hops) const
    {
        std::vector<bool> near(m_kept.size());
        near[start] = true;
        for (std::vector<std::size_t> ring{start}; hops > 0 && !ring.empty(); --hops) {
            for (const std::size_t node : std::exchange(ring, {})) {
                // Going on through a goal or a repository would bring in all that is in it.
                if (node != start && (m_graph.nodes[node].kind == GraphNode::Goal ||
                                      m_graph.nodes[node].kind == GraphNode::Repository))
                    continue;
                for (const GraphEdge *edge : m_touching[node]) {
                    if (const std::size_t other = otherEnd(edge, node); m_kept[other] && !near[other]) {
                        near[other] = true;
                        ring.push_back(other);
                    }
                }
            }
        }
        return near;
    }

    /// For each node, the one that stands for it.
    std::vector<std::size_t> standIns() const
    {
        std::vector<std::size_t> standIn(m_kept.size());
        std::iota(standIn.begin(), standIn.end(), 0);
        for (const QString &id : m_filter.folded) {
            const std::size_t parent = m_graph.find(id);
            if (parent >= m_kept.size() || !m_kept[parent] || standIn[parent] != parent)
                continue;
            for (std::vector<std::size_t> work{parent}; !work.empty();) {
                const std::size_t node = work.back();
                work.pop_back();
                for (const GraphEdge *edge : m_touching[node]) {
                    if (edge->kind == GraphEdge::ParentOf && edge->from == node && edge->to != parent &&
                        std::exchange(standIn[edge->to], parent) != parent)
                        work.push_back(edge->to);
                }
            }
        }
        return standIn;
    }

    Graph foldedCopy() const
    {
        const std::vector<std::size_t> standIn = standIns();
        const auto shows = [&](std::size_t i) {
            return m_kept[i] && m_kept[standIn[i]] && standIn[standIn[i]] == standIn[i];
        };
        Graph graph;
        std::vector<std::size_t> place(m_kept.size());
        for (std::size_t i = 0; i < m_kept.size(); ++i) {
            place[i] = graph.nodes.size();
            if (m_kept[i] && standIn[i] == i)
                graph.nodes.push_back(m_graph.nodes[i]);
        }
        std::set<std::tuple<std::size_t, std::size_t, GraphEdge::Kind>> seen;
        for (std::size_t i = 0; i < m_kept.size(); ++i) {
            if (!shows(i))
                continue;
            graph.nodes[place[standIn[i]]].folded += standIn[i] == i ? 0 : 1;
            for (const GraphEdge *edge : m_touching[i]) {
                const GraphEdge moved{place[standIn[edge->from]], place[standIn[edge->to]], edge->kind};
                if (edge->from == i && shows(edge->to) && moved.from != moved.to &&
                    seen.emplace(moved.from, moved.to, moved.kind).second)
                    graph.edges.push_back(moved);
            }
        }
        return graph;
    }

    static void dropUnlinked(Graph &graph, const QString &except)
    {
        std::vector<bool> linked(graph.nodes.size());
        for (const GraphEdge &edge : graph.edges)
            linked[edge.from] = linked[edge.to] = true;
        std::vector<std::size_t> place(linked.size());
        std::vector<GraphNode> nodes;
        for (std::size_t i = 0; i < linked.size(); ++i) {
            place[i] = nodes.size();
            if (linked[i] || graph.nodes[i].folded > 0 || graph.nodes[i].id == except)
                nodes.push_back(std::move(graph.nodes[i]));
        }
        graph.nodes = std::move(nodes);
        for (GraphEdge &edge : graph.edges)
            edge = {place[edge.from], place[edge.to], edge.kind};
    }

    const Graph &m_graph;
    const GraphFilter &m_filter;
    std::vector<bool> m_kept;
    std::vector<std::vector<const GraphEdge *>> m_touching;
};

} // namespace

Result<Graph> narrowed(const Graph &graph, const GraphFilter &filter)
{
    return Narrower(graph, filter).run();
}

} // namespace dd

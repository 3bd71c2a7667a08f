#include "graph/landmarks.h"

#include <QHash>

#include <map>
#include <numeric>

namespace dd {

namespace {

using Members = std::vector<std::size_t>;

/// For each node, the nodes that it holds: a goal's issues, a parent's sub-issues, or a repository's commits.
std::vector<Members> membersIn(const Graph &graph)
{
    std::vector<Members> members(graph.nodes.size());
    for (const GraphEdge &edge : graph.edges) {
        if (edge.kind == GraphEdge::MemberOf)
            members[edge.to].push_back(edge.from);
        else if (edge.kind == GraphEdge::ParentOf || edge.kind == GraphEdge::Holds)
            members[edge.from].push_back(edge.to);
    }
    return members;
}

class LandmarkFinder
{
public:
    LandmarkFinder(const Graph &whole, const Graph &shown, const GraphLayout &layout)
        : m_whole(whole), m_shown(shown), m_layout(layout), m_isLabelled(shown.nodes.size())
    {
    }

    std::vector<Landmark> run()
    {
        addHolders();
        addProjects();
        addClusters();
        for (std::size_t node = 0; node < m_shown.nodes.size(); ++node) {
            if (!m_isLabelled[node])
                add(Landmark::Card, m_shown.nodes[node].title, node, {node});
        }
        std::ranges::stable_sort(m_found, {}, [this](const Landmark &mark) {
            return std::tuple(mark.kind, -mark.total, m_shown.nodes[mark.node].done);
        });
        return std::move(m_found);
    }

private:
    Landmark &add(Landmark::Kind kind, const QString &title, std::size_t node, const Members &members)
    {
        Landmark mark{.kind = kind, .title = title, .node = node};
        std::vector<qreal> across, down;
        for (const std::size_t member : members) {
            mark.bounds |= m_layout.boxes[member];
            across.push_back(m_layout.boxes[member].center().x());
            down.push_back(m_layout.boxes[member].center().y());
        }
        // The median, so that one far member does not pull the label off the rest.
        std::ranges::sort(across);
        std::ranges::sort(down);
        const auto middleOf = [](const std::vector<qreal> &sorted) {
            return (sorted[sorted.size() / 2] + sorted[(sorted.size() - 1) / 2]) / 2;
        };
        // A parent is labelled where the lines from its children meet.
        mark.centre = kind == Landmark::Parent ? m_layout.boxes[node].center()
                                               : QPointF(middleOf(across), middleOf(down));
        return m_found.emplace_back(std::move(mark));
    }

    static void count(Landmark &mark, const Graph &graph, const Members &members)
    {
        for (const std::size_t member : members) {
            const GraphNode &node = graph.nodes[member];
            mark.total += node.isWork() || node.kind == GraphNode::Commit ? 1 : 0;
            mark.done += (node.isWork() && node.done) || node.merged ? 1 : 0;
        }
    }

    void addHolders()
    {
        const std::vector<Members> all = membersIn(m_whole), shown = membersIn(m_shown);
        QHash<QString, std::size_t> places;
        for (std::size_t node = 0; node < all.size(); ++node) {
            if (!all[node].empty())
                places.insert(m_whole.nodes[node].id, node);
        }
        for (std::size_t node = 0; node < shown.size(); ++node) {
            const GraphNode &holder = m_shown.nodes[node];
            const auto place = places.constFind(holder.id);
            if (place == places.cend())
                continue;
            Members members = shown[node];
            members.push_back(node);
            const Landmark::Kind kind = holder.kind == GraphNode::Goal         ? Landmark::Goal
                                        : holder.kind == GraphNode::Repository ? Landmark::Repository
                                                                               : Landmark::Parent;
            count(add(kind, holder.title, node, members), m_whole, all[*place]);
            m_isLabelled[node] = true;
        }
    }

    /// Where the issues of several projects are shown, each is labelled with its repository.
    void addProjects()
    {
        std::map<QString, Members> shown, all;
        for (const auto &[graph, byRepo] : {std::pair(&m_shown, &shown), std::pair(&m_whole, &all)}) {
            for (std::size_t node = 0; node < graph->nodes.size(); ++node) {
                if (graph->nodes[node].isWork())
                    (*byRepo)[graph->nodes[node].repo].push_back(node);
            }
        }
        for (const auto &[repo, members] : shown) {
            if (shown.size() > 1)
                count(add(Landmark::Repository, repo, members.front(), members), m_whole, all[repo]);
        }
    }

    void addClusters()
    {
        Members leader(m_shown.nodes.size());
        std::iota(leader.begin(), leader.end(), 0);
        const auto leaderOf = [&](std::size_t node) {
            while (leader[node] != node)
                node = leader[node] = leader[leader[node]];
            return node;
        };
        std::vector<int> degree(leader.size());
        for (const GraphEdge &edge : m_shown.edges) {
            leader[leaderOf(edge.from)] = leaderOf(edge.to);
            ++degree[edge.from];
            ++degree[edge.to];
        }
        std::map<std::size_t, Members> clusters;
        for (std::size_t node = 0; node < leader.size(); ++node)
            clusters[leaderOf(node)].push_back(node);
        for (const auto &[first, members] : clusters) {
            // In a graph that is one cluster, the cards are all that there is to tell apart.
            if (clusters.size() == 1 || members.size() < 2 ||
                std::ranges::any_of(members, [this](std::size_t node) { return m_isLabelled[node]; }))
                continue;
            const std::size_t hub =
                std::ranges::max(members, {}, [&](std::size_t node) { return degree[node]; });
            count(add(Landmark::Cluster, m_shown.nodes[hub].title, hub, members), m_shown, members);
            m_isLabelled[hub] = true;
        }
    }

    const Graph &m_whole, &m_shown;
    const GraphLayout &m_layout;
    std::vector<bool> m_isLabelled;
    std::vector<Landmark> m_found;
};

} // namespace

std::vector<Landmark> findLandmarks(const Graph &whole, const Graph &shown, const GraphLayout &layout)
{
    return LandmarkFinder(whole, shown, layout).run();
}

} // namespace dd

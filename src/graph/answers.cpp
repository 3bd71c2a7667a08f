#include "graph/answers.h"

#include <algorithm>

namespace dd {

namespace {

using Neighbours = std::vector<NodeList>;

Neighbours openBlocking(const Graph &graph)
{
    Neighbours next(graph.nodes.size());
    for (const GraphEdge &edge : graph.edges) {
        if (edge.kind == GraphEdge::Blocks && !graph.nodes[edge.from].done && !graph.nodes[edge.to].done)
            next[edge.from].push_back(edge.to);
    }
    return next;
}

/// `marks` holds, for each node, the last start from which it was reached.
NodeList reachedFrom(const Neighbours &next, std::size_t start, NodeList &marks)
{
    NodeList found{start};
    marks[start] = start;
    for (std::size_t i = 0; i < found.size(); ++i) {
        for (const std::size_t other : next[found[i]]) {
            if (std::exchange(marks[other], start) != start)
                found.push_back(other);
        }
    }
    found.erase(found.begin());
    return found;
}

/// Each node after all that it reaches, except around a loop.
NodeList finishingOrder(const Neighbours &next)
{
    NodeList order;
    std::vector<bool> seen(next.size());
    for (std::size_t root = 0; root < next.size(); ++root) {
        std::vector<std::pair<std::size_t, std::size_t>> stack;
        if (!seen[root])
            stack.emplace_back(root, 0);
        seen[root] = true;
        while (!stack.empty()) {
            const auto [node, position] = stack.back();
            ++stack.back().second;
            if (position == next[node].size()) {
                order.push_back(node);
                stack.pop_back();
            } else if (const std::size_t other = next[node][position]; !seen[other]) {
                seen[other] = true;
                stack.emplace_back(other, 0);
            }
        }
    }
    return order;
}

} // namespace

NodeList criticalPath(const Graph &graph, std::optional<std::size_t> target)
{
    Neighbours needs(graph.nodes.size());
    for (const GraphEdge &edge : graph.edges) {
        if (graph.nodes[edge.from].done || graph.nodes[edge.to].done)
            continue;
        if (edge.kind == GraphEdge::ParentOf)
            needs[edge.from].push_back(edge.to);
        else if (edge.kind == GraphEdge::Blocks || edge.kind == GraphEdge::MemberOf)
            needs[edge.to].push_back(edge.from);
    }
    NodeList length(graph.nodes.size());
    NodeList previous(graph.nodes.size());
    for (const std::size_t node : finishingOrder(needs)) {
        std::size_t longest = 0;
        for (const std::size_t other : needs[node]) {
            if (length[other] > longest)
                std::tie(longest, previous[node]) = std::pair(length[other], other);
        }
        length[node] = longest + 1;
    }
    std::size_t at =
        target.value_or(static_cast<std::size_t>(std::ranges::max_element(length) - length.begin()));
    if (at >= length.size() || graph.nodes[at].done || (!target && length[at] < 2))
        return {};
    NodeList path(length[at]);
    for (auto step = path.rbegin(); step != path.rend(); ++step)
        *step = std::exchange(at, previous[at]);
    return path;
}

NodeList heldUpBy(const Graph &graph, std::size_t node)
{
    NodeList marks(graph.nodes.size(), graph.nodes.size());
    return reachedFrom(openBlocking(graph), node, marks);
}

std::vector<Blocker> worstBlockers(const Graph &graph)
{
    const Neighbours next = openBlocking(graph);
    NodeList marks(next.size(), next.size());
    std::vector<Blocker> blockers;
    // In this order, a node that nothing earlier has reached is at the head of a chain or in a loop that is.
    const NodeList order = finishingOrder(next);
    for (auto node = order.rbegin(); node != order.rend(); ++node) {
        if (marks[*node] == next.size() && !next[*node].empty())
            blockers.push_back({*node, reachedFrom(next, *node, marks).size()});
    }
    std::ranges::sort(blockers, [](const Blocker &a, const Blocker &b) {
        return std::pair(b.holdsUp, a.node) < std::pair(a.holdsUp, b.node);
    });
    return blockers;
}

std::vector<Cycle> cyclesOf(const Graph &graph)
{
    std::vector<Cycle> cycles;
    for (const GraphEdge::Kind kind : {GraphEdge::Blocks, GraphEdge::ParentOf, GraphEdge::Supersedes}) {
        Neighbours forward(graph.nodes.size());
        Neighbours backward(graph.nodes.size());
        for (const GraphEdge &edge : graph.edges) {
            if (edge.kind == kind) {
                forward[edge.from].push_back(edge.to);
                backward[edge.to].push_back(edge.from);
            }
        }
        // Kosaraju's algorithm, with the second pass forwards so that a simple loop comes out in its order.
        std::vector<bool> taken(graph.nodes.size());
        const NodeList order = finishingOrder(backward);
        for (auto root = order.rbegin(); root != order.rend(); ++root) {
            NodeList group;
            if (!taken[*root])
                group.push_back(*root);
            taken[*root] = true;
            for (std::size_t i = 0; i < group.size(); ++i) {
                for (const std::size_t other : forward[group[i]]) {
                    if (!taken[other])
                        group.push_back(other);
                    taken[other] = true;
                }
            }
            if (group.size() > 1)
                cycles.push_back({kind, std::move(group)});
        }
    }
    return cycles;
}

} // namespace dd

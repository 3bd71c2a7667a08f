#include "graph/layout.h"

#include "graph/layering.h"

#include <QLineF>

#include <cmath>
#include <map>
#include <numeric>

namespace dd {

namespace {

constexpr qreal BundleGap = 12;

QSizeF cardSize(const GraphNode &node)
{
    return node.kind == GraphNode::Commit || node.kind == GraphNode::Repository ? QSizeF(224, 44)
                                                                                : QSizeF(224, 76);
}

/// What is laid out as one box: a node, or a bundle.
struct LayoutUnit {
    std::vector<std::size_t> members;
    std::size_t columns = 1;
    QSizeF cell, size;
};

std::vector<LayoutUnit> unitsOf(const Graph &graph)
{
    constexpr std::size_t SmallestBundle = 7;
    std::vector<int> degree(graph.nodes.size());
    for (const GraphEdge &edge : graph.edges) {
        ++degree[edge.from];
        ++degree[edge.to];
    }
    std::map<std::tuple<std::size_t, GraphEdge::Kind, bool>, std::vector<std::size_t>> leaves;
    for (const GraphEdge &edge : graph.edges) {
        if (degree[edge.to] == 1)
            leaves[{edge.from, edge.kind, true}].push_back(edge.to);
        else if (degree[edge.from] == 1)
            leaves[{edge.to, edge.kind, false}].push_back(edge.from);
    }
    std::vector<LayoutUnit> units;
    std::vector<bool> bundled(graph.nodes.size());
    for (const auto &[hub, members] : leaves) {
        if (members.size() < SmallestBundle)
            continue;
        LayoutUnit unit{
            members, static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(members.size()) / 3)))};
        for (const std::size_t member : members) {
            bundled[member] = true;
            unit.cell = unit.cell.expandedTo(cardSize(graph.nodes[member]) + QSizeF(BundleGap, BundleGap));
        }
        const std::size_t rows = (members.size() + unit.columns - 1) / unit.columns;
        unit.size = {unit.cell.width() * static_cast<qreal>(unit.columns) + BundleGap,
                     unit.cell.height() * static_cast<qreal>(rows) + BundleGap};
        units.push_back(std::move(unit));
    }
    for (std::size_t node = 0; node < bundled.size(); ++node) {
        if (!bundled[node])
            units.push_back({.members = {node}, .size = cardSize(graph.nodes[node])});
    }
    return units;
}

/// Work flows from left to right: what must be done first, or came first, is on the left.
bool runsBackwards(GraphEdge::Kind kind)
{
    return kind == GraphEdge::ParentOf || kind == GraphEdge::DiscoveredFrom ||
           kind == GraphEdge::Supersedes || kind == GraphEdge::Mentions;
}

/// Rows of islands, tallest first, in about the shape of a screen. Returns each one's corner.
std::vector<QPointF> packed(const std::vector<Island> &islands, QSizeF &whole)
{
    constexpr qreal Gap = 40;
    qreal area = 0;
    qreal width = 0;
    for (const Island &island : islands) {
        area += (island.size.width() + Gap) * (island.size.height() + Gap);
        width = std::max(width, island.size.width());
    }
    width = std::max(width, std::sqrt(area * 1.9));
    std::vector<std::size_t> order(islands.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return islands[i].size.height(); });
    std::vector<QPointF> corners(islands.size());
    // Within a row, short islands stack beside a tall one.
    QRectF column;
    qreal rowBottom = 0;
    for (const std::size_t i : order) {
        const QSizeF size = islands[i].size;
        if (column.isValid() && size.width() <= column.width() + 1 &&
            column.bottom() + Gap + size.height() <= rowBottom) {
            corners[i] = {column.left(), column.bottom() + Gap};
            column.setBottom(corners[i].y() + size.height());
            continue;
        }
        const bool fits = column.isValid() && column.right() + Gap + size.width() <= width;
        corners[i] = fits ? QPointF(column.right() + Gap, column.top())
                          : QPointF(0, column.isValid() ? rowBottom + Gap : 0);
        column = {corners[i], size};
        rowBottom = std::max(rowBottom, column.bottom());
        whole = whole.expandedTo({column.right(), rowBottom});
    }
    return corners;
}

} // namespace

Result<GraphLayout> layOutGraph(const Graph &graph, const Job &job)
{
    const std::vector<LayoutUnit> units = unitsOf(graph);
    std::vector<std::size_t> unitOf(graph.nodes.size());
    for (std::size_t unit = 0; unit < units.size(); ++unit) {
        for (const std::size_t member : units[unit].members)
            unitOf[member] = unit;
    }
    std::vector<std::size_t> leader(units.size());
    std::iota(leader.begin(), leader.end(), 0);
    const auto leaderOf = [&](std::size_t unit) {
        while (leader[unit] != unit)
            unit = leader[unit] = leader[leader[unit]];
        return unit;
    };
    for (const GraphEdge &edge : graph.edges)
        leader[leaderOf(unitOf[edge.from])] = leaderOf(unitOf[edge.to]);

    std::vector<Island> islands;
    std::map<std::size_t, std::size_t> islandOf;
    std::vector<std::pair<std::size_t, std::size_t>> places(units.size());
    for (std::size_t unit = 0; unit < units.size(); ++unit) {
        const std::size_t island = islandOf.try_emplace(leaderOf(unit), islands.size()).first->second;
        islands.resize(islandOf.size());
        places[unit] = {island, islands[island].boxes.size()};
        islands[island].boxes.emplace_back(QPointF(), units[unit].size);
    }
    for (std::size_t i = 0; i < graph.edges.size(); ++i) {
        const GraphEdge &edge = graph.edges[i];
        const auto standsFor = [&](std::size_t node) { return units[unitOf[node]].members.front() == node; };
        const auto [left, right] =
            runsBackwards(edge.kind) ? std::pair(edge.to, edge.from) : std::pair(edge.from, edge.to);
        if (standsFor(left) && standsFor(right))
            islands[places[unitOf[left]].first].arcs.push_back({i, places[unitOf[left]].second,
                                                                places[unitOf[right]].second,
                                                                edge.kind == GraphEdge::Blocks ? 4 : 1});
    }
    DD_CHECK(layerIslands(islands, job));

    GraphLayout layout{std::vector<QRectF>(graph.nodes.size()),
                       std::vector<std::vector<QPointF>>(graph.edges.size()),
                       {},
                       {0, 0}};
    const std::vector<QPointF> corners = packed(islands, layout.size);
    for (std::size_t index = 0; index < units.size(); ++index) {
        const LayoutUnit &unit = units[index];
        const QRectF box =
            islands[places[index].first].boxes[places[index].second].translated(corners[places[index].first]);
        if (unit.members.size() == 1) {
            layout.boxes[unit.members.front()] = box;
            continue;
        }
        layout.frames.push_back(box);
        for (std::size_t i = 0; i < unit.members.size(); ++i) {
            const std::size_t row = i / unit.columns;
            const QPointF cell(static_cast<qreal>(i % unit.columns) * unit.cell.width(),
                               static_cast<qreal>(row) * unit.cell.height());
            layout.boxes[unit.members[i]] = {box.topLeft() + cell + QPointF(BundleGap, BundleGap),
                                             cardSize(graph.nodes[unit.members[i]])};
        }
    }
    for (std::size_t i = 0; i < islands.size(); ++i) {
        for (const Island::Arc &arc : islands[i].arcs) {
            std::vector<QPointF> &route = layout.routes[arc.edge];
            route = arc.route.empty() ? curveBetween(islands[i].boxes[arc.from], islands[i].boxes[arc.to])
                                      : arc.route;
            for (QPointF &point : route)
                point += corners[i];
            if (runsBackwards(graph.edges[arc.edge].kind))
                std::ranges::reverse(route);
        }
    }
    return layout;
}

std::vector<QPointF> curveBetween(const QRectF &from, const QRectF &to)
{
    const bool rightwards = from.center().x() <= to.center().x();
    const QPointF start(rightwards ? from.right() : from.left(), from.center().y());
    const QPointF end(rightwards ? to.left() : to.right(), to.center().y());
    const QPointF pull(std::max(std::abs(end.x() - start.x()) / 2, 24.0) * (rightwards ? 1 : -1), 0);
    return {start, start + pull, end - pull, end};
}

std::vector<QPointF> headOf(const std::vector<QPointF> &route, EdgeStyle::Head head)
{
    const QPointF tip = route.back();
    const auto before = std::find_if(route.rbegin(), route.rend(),
                                     [&](const QPointF &point) { return QLineF(point, tip).length() > 4; });
    const QLineF unit = QLineF(tip, before == route.rend() ? tip - QPointF(1, 0) : *before).unitVector();
    const auto at = [&](qreal back, qreal aside) {
        return tip + QPointF(unit.dx(), unit.dy()) * back + QPointF(-unit.dy(), unit.dx()) * aside;
    };
    switch (head) {
    case EdgeStyle::Arrow:
    case EdgeStyle::OpenArrow: return {tip, at(9, 4.5), at(9, -4.5)};
    case EdgeStyle::Diamond: return {tip, at(6, 4), at(12, 0), at(6, -4)};
    case EdgeStyle::Circle: return {at(4, 0)};
    case EdgeStyle::Bar: return {at(3, 6), at(5, 6), at(5, -6), at(3, -6)};
    case EdgeStyle::None: break;
    }
    return {};
}

} // namespace dd

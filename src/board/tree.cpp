#include "board/tree.h"

#include "base/text.h"

#include <QtEndian>

namespace dd {

namespace {

/// A node with the start of its rank as numbers, since the rank itself lies far off in the journal.
struct Ranked {
    std::array<std::uint64_t, 3> key{};
    const Node *node = nullptr;
    bool isAscii = true;

    void readKey()
    {
        std::array<char, sizeof(key)> bytes{};
        node->rank.copy(bytes.data(), bytes.size());
        qFromBigEndian<quint64>(bytes.data(), std::ssize(key), key.data());
        isAscii = ((key[0] | key[1] | key[2]) & 0x8080808080808080U) == 0;
    }

    bool operator<(const Ranked &other) const
    {
        if (isAscii && other.isAscii &&
            (key[0] != other.key[0] || key[1] != other.key[1] || key[2] != other.key[2]))
            return key < other.key;
        const int sign = compareUtf16(node->rank, other.node->rank);
        return sign != 0 ? sign < 0 : node->serial < other.node->serial;
    }
};

} // namespace

void reparent(Board &board, Index index, Index parent)
{
    auto &nodes = board.nodes;
    Node &node = nodes[index];
    if (node.previousSibling != NoIndex)
        nodes[node.previousSibling].nextSibling = node.nextSibling;
    else if (node.parent != NoIndex)
        nodes[node.parent].firstChild = node.nextSibling;
    if (node.nextSibling != NoIndex)
        nodes[node.nextSibling].previousSibling = node.previousSibling;

    node.parent = parent;
    node.previousSibling = NoIndex;
    node.nextSibling = nodes[parent].firstChild;
    if (node.nextSibling != NoIndex)
        nodes[node.nextSibling].previousSibling = index;
    nodes[parent].firstChild = index;
}

bool isWithin(const Board &board, const Node &node, const Node &ancestor)
{
    if (ancestor.firstChild == NoIndex)
        return &node == &ancestor;
    // Creation does not check parents, so the chain may be a cycle.
    const Node *at = &node;
    for (std::size_t steps = board.nodes.size(); at && at != &ancestor && steps > 0; --steps)
        at = board.nodes.at(at->parent);
    return at == &ancestor;
}

void deleteSubtree(Board &board, Index top)
{
    std::vector<Index> stack{top};
    while (!stack.empty()) {
        Node &node = board.nodes[stack.back()];
        stack.pop_back();
        node.deleted = true;
        for (Index child = node.firstChild; child != NoIndex; child = board.nodes[child].nextSibling) {
            if (!board.nodes[child].deleted)
                stack.push_back(child);
        }
    }
}

std::vector<const Node *> childrenOf(const Board &board, const Node &parent, std::optional<NodeKind> kind)
{
    if (board.wants() && kind.value_or(NodeKind::Issue) == NodeKind::Issue)
        board.wants()->lanes.emplace(parent.id);
    return childrenAtHand(board, parent, kind);
}

void wantFirstChildren(const Board &shared, std::string_view parent, std::size_t count)
{
    if (shared.wants())
        shared.wants()->laneStarts.emplace_back(parent, count);
}

std::vector<const Node *> childrenAtHand(const Board &board, const Node &parent, std::optional<NodeKind> kind)
{
    std::vector<Ranked> ranked;
    for (const Node *child = board.nodes.at(parent.firstChild); child;
         child = board.nodes.at(child->nextSibling)) {
        if (!child->deleted && child->kind == kind.value_or(child->kind)) {
            prefetch(child->rank.data());
            ranked.push_back({.node = child});
        }
    }
    for (Ranked &each : ranked)
        each.readKey();
    std::sort(ranked.begin(), ranked.end());
    std::vector<const Node *> children(ranked.size());
    std::ranges::transform(ranked, children.begin(), &Ranked::node);
    return children;
}

std::string_view highestRankUnder(const Board &board, const Node &parent)
{
    if (board.wants())
        board.wants()->laneEnds.emplace(parent.id);
    std::string_view highest;
    for (const Node *child = board.nodes.at(parent.firstChild); child;
         child = board.nodes.at(child->nextSibling))
        highest = child->deleted ? highest : std::max(highest, child->rank);
    return highest;
}

} // namespace dd

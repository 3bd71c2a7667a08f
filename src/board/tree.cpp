#include "board/tree.h"

#include "base/text.h"

namespace dd {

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
    std::vector<const Node *> children;
    for (const Node *child = board.nodes.at(parent.firstChild); child;
         child = board.nodes.at(child->nextSibling)) {
        if (!child->deleted && child->kind == kind.value_or(child->kind))
            children.push_back(child);
    }
    std::ranges::sort(children, [](const Node *a, const Node *b) {
        const int sign = compareUtf16(a->rank, b->rank);
        return sign != 0 ? sign < 0 : a->serial < b->serial;
    });
    return children;
}

} // namespace dd

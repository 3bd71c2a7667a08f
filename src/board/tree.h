#pragma once

#include "board/state.h"

namespace dd {

void reparent(Board &board, Index node, Index parent);
/// Whether `node` is `ancestor` or lies below it.
bool isWithin(const Board &board, const Node &node, const Node &ancestor);
/// Flags the node and every descendant reached through undeleted nodes.
void deleteSubtree(Board &board, Index top);

/// The undeleted children in rank order, of one kind if given.
std::vector<const Node *> childrenOf(const Board &board, const Node &parent,
                                     std::optional<NodeKind> kind = {});

} // namespace dd

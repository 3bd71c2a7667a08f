#pragma once

#include "board/state.h"

/// Walks and edits the tree of a board's nodes.
namespace dd {

/// Moves a node under a new parent, with no checks.
void reparent(Board &board, Index node, Index parent);
/// Whether `node` is `ancestor` or lies below it.
bool isWithin(const Board &board, const Node &node, const Node &ancestor);
/// Marks a node and its descendants as deleted. It does not look below a descendant that is already deleted.
void deleteSubtree(Board &board, Index top);

/// The undeleted children in rank order, of one kind if given.
std::vector<const Node *> childrenOf(const Board &board, const Node &parent,
                                     std::optional<NodeKind> kind = {});

/// The same, but of an excerpt only those that it has. Say with `wantFirstChildren` how many must be right.
std::vector<const Node *> childrenAtHand(const Board &board, const Node &parent,
                                         std::optional<NodeKind> kind = {});
void wantFirstChildren(const Board &shared, std::string_view parent, std::size_t count);

/// The rank of the last undeleted child, or an empty text.
std::string_view highestRankUnder(const Board &board, const Node &parent);

} // namespace dd

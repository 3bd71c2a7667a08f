#pragma once

#include "board/queries.h"
#include "reading/reader.h"

namespace dd {

/// What links, lanes and claims say about whether an issue can be worked on.

/// Whether the issues that wait for this one may go ahead.
bool isOutOfTheWay(const Reader &reader, const Node &issue);
/// The issues at the other end of this one's incoming links of a kind, such as its blockers, done or not.
Nodes sourcesOf(const Reader &reader, const Node &issue, std::string_view kind);
/// The issues that block this one or one of its parents, and are still in the way. A child that blocks its
/// own parent does not thereby block the parent's other children.
Nodes openBlockersOf(const Reader &reader, const Node &issue);
/// The same among the issues of linked projects, where "not known to be done" is enough.
std::vector<const LinkEnd *> foreignBlockersOf(const Reader &reader, const Node &issue);
bool isBlocked(const Reader &reader, const Node &issue);
/// A stale claim does not count.
bool isClaimed(const Reader &reader, const Node &issue);
/// Whether work on it could go on, whoever holds it: it has no result, and is not done, a note, in a backlog,
/// blocked, or a parent with open children.
bool isWorkable(const Reader &reader, const Node &issue);
/// Workable, and not claimed.
bool isReady(const Reader &reader, const Node &issue);

} // namespace dd

#pragma once

#include "reading/reader.h"

namespace dd {

/// What links and claims say about whether an issue can be worked on.

/// The issues that block this one and are not done. Direct blockers only, so cycles need no care.
Nodes openBlockersOf(const Reader &reader, const Node &issue);
/// The same among the issues of linked projects, where "not known to be done" is enough.
std::vector<const LinkEnd *> foreignBlockersOf(const Reader &reader, const Node &issue);
bool isBlocked(const Reader &reader, const Node &issue);
/// A stale claim does not count.
bool isClaimed(const Reader &reader, const Node &issue);
/// Open, not done, not a note, not blocked and not claimed.
bool isReady(const Reader &reader, const Node &issue);

} // namespace dd

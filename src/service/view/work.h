#pragma once

#include "service/view/sharedreader.h"

/// What links and claims say about the work on a board.
namespace dd {

/// The issues that block this one and are not done. Direct blockers only, so cycles need no care.
Nodes openBlockersOf(const SharedReader &view, const Node &issue);
/// By one of those, or by an issue of a linked project that is not known to be done.
bool isBlocked(const SharedReader &view, const Node &issue);
bool isClaimed(const SharedReader &view, const Node &issue);
/// Open, not done, not a note, not blocked and not claimed. A gatekeeper knows of no claims.
bool isReady(const SharedReader &view, const Node &issue);

/// Fails if `link` would close a loop of its kind, for the kinds that must not loop.
Result<> requireNoCycle(std::span<const Link> links, const Link &link);

} // namespace dd

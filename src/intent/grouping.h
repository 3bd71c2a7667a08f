#pragma once

#include "intent/draft.h"

namespace dd {

/// Sorts waiting drafts into those that must be decided together: one gatekeeper's drafts on one issue, those
/// of one call, and those that name each other's issues or goals. Groups and drafts keep their order.
std::vector<std::vector<Draft>> groupDrafts(std::vector<Draft> drafts);

/// The issues that the drafts create, change or link, by the ids that the drafts have for them, in order.
std::vector<std::string> issuesOf(std::span<const Draft> drafts);

/// Takes out and returns the drafts on the issues or goals with these refs, and those that need them.
std::vector<Draft> takeParts(std::vector<Draft> &drafts, const std::vector<std::string> &refs);

} // namespace dd

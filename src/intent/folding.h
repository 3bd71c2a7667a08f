#pragma once

#include "intent/draft.h"

namespace dd {

/// Turns one gatekeeper's drafts into the fewest that have the same end, keeping their order. For each issue
/// that is the last title, the last description, the last place, and the last word on each tag, assignee,
/// goal, field and link. A person is shown these, and only these are published, so a value that was
/// overwritten never leaves. Each keeps the digest of a draft that it came from.
std::vector<Draft> foldDrafts(std::vector<Draft> drafts);

} // namespace dd

#pragma once

#include "desktop/inbox/blockwriter.h"
#include "graph/graph.h"
#include "service/inbox/pages.h"

namespace dd {

/// A plan's graph, and then its orders, each with its verbs.
void writePlan(BlockWriter &out, const InboxPage &page, const Amendments &amendments);

/// The orders of a plan that have not been dropped, or those of a plan's results, and what each waits for. A
/// node's id is its ref.
Graph graphOfPlan(const Relay &relay, const Amendments &amendments);

} // namespace dd

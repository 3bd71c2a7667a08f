#pragma once

#include "desktop/inbox/blockwriter.h"
#include "service/inbox/pages.h"

namespace dd {

/// A result: the claim beside the criteria, the commits, the agent's note, and the diff. The results of a
/// plan are an overview, and then the same for each order.
std::vector<PagePart> partsOfResults(BlockWriter &out, const InboxPage &page);

} // namespace dd

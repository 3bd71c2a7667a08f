#pragma once

#include "desktop/inbox/amendments.h"
#include "desktop/inbox/importblocks.h"
#include "desktop/inbox/pageblock.h"
#include "desktop/inbox/pagesource.h"

namespace dd {

/// Lays the chosen pages out as blocks. Every change that deciding them would pass is in a block that must be
/// read, but for a person's import.
std::vector<PagePart> partsOf(const ChosenPages &chosen, const Amendments &amendments,
                              const ImportBrowsing &browsing = {});

} // namespace dd

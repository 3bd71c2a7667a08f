#pragma once

#include "desktop/inbox/blockwriter.h"
#include "desktop/inbox/pagesource.h"

namespace dd {

/// Several relays that are decided together: what the decision covers and leaves out, and then each that it
/// covers, whole.
void writeSeveral(BlockWriter &out, const ChosenPages &chosen);

} // namespace dd

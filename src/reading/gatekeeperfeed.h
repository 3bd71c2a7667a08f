#pragma once

#include "reading/gatekeeper.h"

namespace dd {

/// One item for each decision that cleared others' lines or dealt with the gatekeeper's drafts, and one for
/// each piece of progress.
ArrivalFeed feedOf(const Gatekeeper &gatekeeper);

} // namespace dd

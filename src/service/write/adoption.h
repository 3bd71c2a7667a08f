#pragma once

#include "base/result.h"
#include "trust/projection.h"

namespace dd {

/// A person's words reach the gatekeeper at once, and so would an agent's that they edit or quote. This fails
/// if one of the person's new events keeps a passage of unapproved text that the scanner marks. Of a text
/// that was just shown as a relay, only what an editor hides counts.
Result<> requireNothingAdoptedUnseen(const Projection &projection, const Events &written, bool wasShown);

} // namespace dd

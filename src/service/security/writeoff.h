#pragma once

#include "service/session/access.h"
#include "service/sync/publishing.h"
#include "service/write/taking.h"

/// The gatekeeper's view stops before a person's record that names something missing. If that will never
/// come, as from a lost laptop or a damaged disk, a person writes it off.
namespace dd {

/// `lines` counts what is given up. `kept` is what people had signed after it, which is approved anew.
Taken previewWriteOff(AsPerson person);
/// It fetches first, in case what is missing has come.
Result<Decided> writeOff(AsPerson person, const std::string &reason);

} // namespace dd

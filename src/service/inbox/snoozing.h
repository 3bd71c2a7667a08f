#pragma once

#include "service/session/access.h"

namespace dd {

/// Takes items out of the inbox and its counts, on this machine, until a time or until they change. It
/// decides nothing. An `until` of 0 brings them back. Keys of items that have gone are passed over.
Result<> snoozeItems(AsPerson person, const std::vector<std::string> &keys, std::int64_t until);

} // namespace dd

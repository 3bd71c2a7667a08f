#pragma once

#include "base/result.h"

namespace dd {

/// Reads a moment as users type it: an ISO 8601 date or time, local unless it says otherwise; or an age such
/// as `3d`, `12h` or `2w`. Times are milliseconds since 1970.
Result<std::int64_t> parseMoment(const QString &text, std::int64_t now);

/// The same for a time to come, where a span such as 8h or 90s counts forward.
Result<std::int64_t> parseDeadline(const QString &text, std::int64_t now);

} // namespace dd

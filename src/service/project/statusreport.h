#pragma once

#include "service/session/session.h"

namespace dd {

/// A report in Markdown on goals, on what was finished and filed since a moment, and on what is under way or
/// in the way.
Result<QString> writeStatusReport(Session &session, const QString &since);

} // namespace dd

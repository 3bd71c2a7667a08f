#pragma once

#include "service/session/session.h"

namespace dd {

/// A report in Markdown for someone who does not follow the board: the goals, what has shipped since a
/// moment, what is at risk, and what it cost.
Result<QString> writeStatusReport(Session &session, const QString &since);

} // namespace dd

#pragma once

#include "service/agents/next.h"

#include <QJsonArray>

namespace dd {

/// What the command reads on standard input.

/// The order as Markdown, after the instructions. `earlierStarts` is how often the command has ended without
/// a result.
QString promptFor(const Assignment &assignment, qint64 earlierStarts);
/// The arrivals as JSON, after the instructions for that role.
QString promptFor(Role role, const QJsonArray &arrivals, qsizetype leftOut);

} // namespace dd

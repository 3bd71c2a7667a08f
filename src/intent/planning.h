#pragma once

#include "intent/intent.h"

#include <QStringList>

namespace dd {

/// Writes the intent's events, and replaces the names in it by ids. Its links and fields are left to the
/// caller.
Result<> plan(Planner &planner, Intent &intent);

/// Whether a move to `lane` closes the issue, where no open lane has that name.
bool namesClosedLane(std::string_view lane);

/// Those whom an intent assigns, and who are no contributors on the board.
QStringList unknownAssignees(const Board &board, const Intent &intent);

} // namespace dd

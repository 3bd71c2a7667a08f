#pragma once

#include "board/planner.h"

/// Notes are ordinary issues on a board titled "Memory". Two machines may each have made such a board.
namespace dd {

bool isNote(const Board &board, const Node &issue);
/// The lane for a new note. The board and the lane are planned if they are not there.
Result<std::string> noteLane(Planner &planner);

} // namespace dd

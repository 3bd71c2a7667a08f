#pragma once

#include "board/planner.h"

/// Notes, which are the agents' memory. A note is an ordinary issue on a board titled "Memory". There may be
/// several such boards, since two machines may each have made one.
namespace dd {

constexpr std::string_view MemoryTitle = "Memory";

bool isNote(const Board &board, const Node &issue);
/// Returns the id of the lane for a new note, first planning the board and the lane if they do not exist.
Result<std::string> noteLane(Planner &planner);
bool hasMemory(const Board &board);
/// Everyone who finds no Memory board creates it under the same ids, so that two who do so at once make one.
/// This tells whether two lines are such twins, as opposed to rivals for an id.
bool createSameMemory(const Event &a, const Event &b);

} // namespace dd

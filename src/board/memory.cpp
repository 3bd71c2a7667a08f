#include "board/memory.h"

namespace dd {

namespace {
constexpr std::string_view MemoryTitle = "Memory";
} // namespace

bool isNote(const Board &board, const Node &issue)
{
    const Node *lane = board.nodes.at(isClosed(board, issue) ? issue.laneBeforeClosing : issue.parent);
    const Node *owner = lane ? board.nodes.at(lane->parent) : nullptr;
    return owner && owner->title == MemoryTitle;
}

Result<std::string> noteLane(Planner &planner)
{
    const Board &board = planner.board();
    DD_CHECK(chosenBoard(board, {}));
    std::string owner;
    for (const Node *candidate : boardsOf(board)) {
        if (candidate->title != MemoryTitle)
            continue;
        if (const Nodes lanes = lanesOf(board, *candidate); !lanes.empty())
            return std::string(lanes.front()->id);
        owner = candidate->id;
    }
    if (owner.empty()) {
        owner = planner.freshId();
        DD_CHECK(planner.create(Action::AddBoard, owner, MemoryTitle, board.nodes[board.root].id));
    }
    std::string lane = planner.freshId();
    DD_CHECK(planner.create(Action::AddLane, lane, "Notes", owner));
    return lane;
}

} // namespace dd

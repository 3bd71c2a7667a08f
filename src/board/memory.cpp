#include "board/memory.h"

namespace dd {

namespace {
constexpr std::string_view MemoryBoardId = "00DEADDR0P0000000000MEM0RY";
constexpr std::string_view NotesLaneId = "00DEADDR0P00000000000N0TES";
} // namespace

bool isNote(const Board &board, const Node &issue)
{
    const Node *lane = board.nodes.at(isClosed(board, issue) ? issue.laneBeforeClosing : issue.parent);
    const Node *owner = lane ? board.nodes.at(lane->parent) : nullptr;
    return owner && owner->title == MemoryTitle;
}

bool hasMemory(const Board &board)
{
    return std::ranges::count(boardsOf(board), MemoryTitle, &Node::title) > 0;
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
        owner = board.nodes.find(MemoryBoardId) ? planner.freshId() : std::string(MemoryBoardId);
        DD_CHECK(planner.create(Action::AddBoard, owner, MemoryTitle, board.nodes[board.root].id));
    }
    std::string lane = owner != MemoryBoardId || board.nodes.find(NotesLaneId) ? planner.freshId()
                                                                               : std::string(NotesLaneId);
    DD_CHECK(planner.create(Action::AddLane, lane, "Notes", owner));
    return lane;
}

bool createSameMemory(const Event &a, const Event &b)
{
    return (a.subject == MemoryBoardId || a.subject == NotesLaneId) &&
           std::tie(a.action, a.subject, a.text, a.other) == std::tie(b.action, b.subject, b.text, b.other);
}

} // namespace dd

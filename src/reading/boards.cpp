#include "reading/boards.h"

#include "base/text.h"
#include "board/memory.h"
#include "reading/query.h"

namespace dd {

namespace {

Container containerOf(const Reader &reader, const Node &node)
{
    const Event &words = node.description.empty() ? *node.titled : *node.described;
    return {reader.idOf(node.id), qs(node.title), qs(node.description), reader.provenanceOf(words).author,
            std::min(reader.trustOf(words), reader.trustOf(*node.titled))};
}

LaneSummary laneSummaryOf(const Reader &reader, const Node &lane)
{
    return {containerOf(reader, lane), isDoneLane(reader.board(), lane), isBacklog(lane)};
}

LaneStart matchesIn(const Reader &reader, const Node &lane, const Query &query, std::size_t count)
{
    if (query.isEmpty() && lane.id != ClosedLaneId)
        return reader.startOf(lane, count);
    LaneStart matches{issuesIn(reader.board(), lane)};
    std::erase_if(matches.issues, [&](const Node *issue) { return !query.matches(reader, *issue); });
    if (lane.id == ClosedLaneId)
        std::ranges::reverse(matches.issues);
    matches.total = matches.issues.size();
    return matches;
}

} // namespace

std::vector<BoardSummary> listBoards(const Reader &reader)
{
    std::vector<BoardSummary> boards;
    for (const Node *owner : boardsOf(reader.board())) {
        BoardSummary board{
            containerOf(reader, *owner), {}, owner->id == ClosedBoardId, owner->title == MemoryTitle};
        for (const Node *lane : lanesOf(reader.board(), *owner))
            board.lanes.push_back(laneSummaryOf(reader, *lane));
        boards.push_back(std::move(board));
    }
    return boards;
}

Result<BoardContent> showBoard(const Reader &reader, const ShowBoard &request)
{
    DD_TRY(const auto query, Query::parse(request.query));
    DD_TRY(const Node *owner, chosenBoard(reader.board(), request.board));
    BoardContent board{containerOf(reader, *owner)};
    for (const Node *lane : lanesOf(reader.board(), *owner)) {
        const auto [issues, total] = matchesIn(reader, *lane, query, request.limit);
        LaneContent content{laneSummaryOf(reader, *lane), static_cast<int>(total)};
        for (const Node *issue : Page{request.limit}.of(issues))
            content.issues.push_back(cardOf(reader, *issue));
        board.lanes.push_back(std::move(content));
    }
    if (std::ranges::all_of(board.lanes, [](const LaneContent &lane) { return lane.total == 0; }))
        DD_CHECK(query.requireNoSlip());
    return board;
}

} // namespace dd

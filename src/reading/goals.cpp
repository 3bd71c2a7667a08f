#include "reading/goals.h"

#include "base/text.h"
#include "board/queries.h"

#include <map>

namespace dd {

std::vector<Goal> goalsOf(const Reader &reader)
{
    const Board &board = reader.board();
    std::map<const Label *, std::pair<int, int>> progress;
    for (const Node *issue : issuesInBoardOrder(board, true)) {
        auto &[done, total] = progress[goalOf(board, *issue)];
        done += isDone(board, *issue) ? 1 : 0;
        ++total;
    }
    std::vector<Goal> goals;
    for (const Label &goal : board.goals) {
        if (goal.live)
            goals.push_back({reader.idOf(goal.id), qs(goal.name), qs(goal.description), progress[&goal].first,
                             progress[&goal].second, qs(reader.fields().of(goal.id)[FieldName::Target])});
    }
    return goals;
}

} // namespace dd

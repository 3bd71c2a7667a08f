#include "service/boards/goals.h"

#include "base/text.h"
#include "board/structure.h"
#include "service/write/transaction.h"

#include <map>

namespace dd {

std::vector<Goal> listGoals(Session &session)
{
    const Board &board = session.projection().shared().board();
    std::map<const Label *, std::pair<int, int>> progress;
    for (const Node *issue : issuesInBoardOrder(board, true)) {
        auto &[done, total] = progress[goalOf(board, *issue)];
        done += isDone(board, *issue) ? 1 : 0;
        ++total;
    }
    std::vector<Goal> goals;
    for (const Label &goal : board.goals) {
        if (goal.live)
            goals.push_back({qs(goal.id), qs(goal.name), qs(goal.description), progress[&goal].first,
                             progress[&goal].second});
    }
    return goals;
}

Result<SavedGoal> newGoal(Session &session, const NewGoal &request)
{
    std::string id;
    DD_CHECK(writeEvents(session, [&](Planner &planner) -> Result<> {
        DD_TRY(id, planGoal(planner, request.name));
        return planGoalDescription(planner, {id}, request.description);
    }));
    return SavedGoal{qs(id), qs(oneLine(request.name))};
}

Result<SavedGoal> editGoal(Session &session, const EditGoal &request)
{
    SavedGoal saved;
    DD_CHECK(writeEvents(session, [&](Planner &planner) -> Result<> {
        DD_TRY(const Label *goal, findGoal(planner.board(), request.goal));
        saved = {qs(goal->id), qs(oneLine(request.name.value_or(std::string(goal->name))))};
        if (request.name)
            DD_CHECK(planGoalRename(planner, *goal, *request.name));
        return request.description ? planGoalDescription(planner, *goal, *request.description) : Result<>();
    }));
    return saved;
}

Result<> deleteGoal(Session &session, const std::string &goal)
{
    return writeEvents(session, [&](Planner &planner) {
        return findGoal(planner.board(), goal).map([&](const Label *found) {
            planGoalRemoval(planner, *found);
        });
    });
}

} // namespace dd

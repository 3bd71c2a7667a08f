#include "service/boards/goals.h"

#include "base/text.h"
#include "board/structure.h"
#include "service/issues/submitting.h"
#include "service/view/sharedreader.h"
#include "service/write/transaction.h"

#include <map>

namespace dd {

std::vector<Goal> listGoals(Session &session)
{
    return goalsOf(SharedReader(session));
}

Result<SavedGoal> newGoal(Session &session, const NewGoal &request)
{
    DD_TRY(const WrittenIssue written,
           submit(session, AddGoal{{}, request.name, request.description, request.target}));
    return SavedGoal{written.issueId, qs(oneLine(request.name))};
}

Result<SavedGoal> editGoal(Session &session, const EditGoal &request)
{
    DD_TRY(auto transaction, Transaction::begin(session));
    Planner planner = transaction.planner();
    DD_TRY(const Label *goal, findGoal(planner.board(), request.goal));
    SavedGoal saved{qs(goal->id), qs(oneLine(request.name.value_or(std::string(goal->name))))};
    if (request.name)
        DD_CHECK(planGoalRename(planner, *goal, *request.name));
    if (request.description)
        DD_CHECK(planGoalDescription(planner, *goal, *request.description));
    transaction.seal();
    if (request.target) {
        DD_TRY(const std::string date, cleanFieldValue(FieldName::Target, *request.target));
        transaction.addIssueRecord(
            IssueRecord::of(FieldValue{std::string(goal->id), FieldName::Target, date}));
    }
    DD_CHECK(transaction.commit());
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

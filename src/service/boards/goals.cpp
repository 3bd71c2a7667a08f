#include "base/text.h"
#include "board/structure.h"
#include "service/issues/issuepage.h"
#include "service/issues/submitting.h"
#include "service/operation/catalogue.h"

namespace dd {

namespace {

Reply listGoals(Session &session, const Args & /*none*/)
{
    const SharedReader view(session);
    const Board &board = view.board();
    std::map<const Label *, std::pair<int, int>> progress;
    for (const Node *issue : issuesInBoardOrder(board, true)) {
        auto &[done, total] = progress[goalOf(board, *issue)];
        done += isDone(board, *issue) ? 1 : 0;
        ++total;
    }
    QJsonArray goals;
    for (const Label &goal : board.goals) {
        if (goal.live)
            goals << QJsonObject{{"id", qs(goal.id)},
                                 {"name", qs(goal.name)},
                                 {"description", qs(goal.description)},
                                 {"done", progress[&goal].first},
                                 {"total", progress[&goal].second}};
    }
    return goals;
}

Reply newGoal(Session &session, const Args &args)
{
    std::string id;
    DD_CHECK(writeEvents(session, [&](Planner &planner) -> Result<> {
        DD_TRY(id, planGoal(planner, args.text("name")));
        return planGoalDescription(planner, {id}, args.text("body"));
    }));
    return QJsonObject{{"id", qs(id)}, {"name", qs(oneLine(args.text("name")))}};
}

Reply editGoal(Session &session, const Args &args)
{
    QJsonObject reply;
    DD_CHECK(writeEvents(session, [&](Planner &planner) -> Result<> {
        DD_TRY(const Label *goal, findGoal(planner.board(), args.text("goal")));
        reply = {{"id", qs(goal->id)},
                 {"name", qs(oneLine(args.optionalText("name").value_or(std::string(goal->name))))}};
        if (args.has("name"))
            DD_CHECK(planGoalRename(planner, *goal, args.text("name")));
        return args.has("body") ? planGoalDescription(planner, *goal, args.text("body")) : Result<>();
    }));
    return reply;
}

Reply deleteGoal(Session &session, const Args &args)
{
    DD_CHECK(writeEvents(session, [&](Planner &planner) {
        return findGoal(planner.board(), args.text("goal")).map([&](const Label *goal) {
            planGoalRemoval(planner, *goal);
        });
    }));
    return QJsonObject{{"deleted", args.value("goal")}};
}

Reply setIssueGoal(Session &session, const Args &args)
{
    DD_CHECK(writeEvents(session, [&](Planner &planner) -> Result<> {
        DD_TRY(const Node *issue, findIssue(planner.board(), args.text("ref")));
        DD_TRY(const Label *goal,
               args.text("goal").empty() ? nullptr : findGoal(planner.board(), args.text("goal")));
        return planIssueGoal(planner, *issue, goal ? goal->id : "");
    }));
    const SharedReader view(session);
    return findIssue(view.board(), args.text("ref")).map([&](const Node *issue) {
        return issueJson(view, *issue);
    });
}

} // namespace

Operations goalOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    const Param goal{"goal", Word, Required, "The goal's name or id"};
    const Param body{"body", Text, Option, "The description, in Markdown"};
    return {
        {"goal list", "List goals with their progress", Access::NotGatekeeper, {}, listGoals},
        {"goal new",
         "Add a goal",
         Access::NotGatekeeper,
         {{"name", Word, Required, "The goal's name"}, body},
         newGoal},
        {"goal edit",
         "Rename or describe a goal",
         Access::NotGatekeeper,
         {goal, {"name", Word, Option, "The new name"}, body},
         editGoal},
        {"goal delete", "Delete a goal; its issues stay", Access::NotGatekeeper, {goal}, deleteGoal},
        {"issue goal",
         "Put an issue in a goal",
         Access::NotGatekeeper,
         {IssueParam, {"goal", Word, Positional, "The goal; without one, the issue leaves its goal"}},
         setIssueGoal},
    };
}

} // namespace dd

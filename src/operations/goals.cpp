#include "service/boards/goals.h"

#include "base/text.h"
#include "operations/groups.h"
#include "operations/issuejson.h"
#include "reading/gatekeeperuses.h"
#include "service/issues/submitting.h"

namespace dd {

static QJsonObject toJson(const Goal &goal)
{
    return {{"id", goal.id},     {"name", goal.name},   {"description", goal.description},
            {"done", goal.done}, {"total", goal.total}, {"target", textOrNull(goal.target)}};
}

static QJsonObject toJson(const SavedGoal &goal)
{
    return {{"id", goal.id}, {"name", goal.name}};
}

namespace {

Reply runListGoals(const Reader &reader, const Args & /*none*/)
{
    return toJson(goalsOf(reader));
}

Reply newGoalForGatekeeper(Gatekeeper &gatekeeper, const Args &args)
{
    DD_TRY(const WrittenIssue written,
           submit(gatekeeper, {AddGoal{{}, args.text("name"), args.text("body"), args.text("target")}}));
    return QJsonObject{
        {"id", written.issueId}, {"name", qs(oneLine(args.text("name")))}, {"awaitingApproval", true}};
}

Reply runNewGoal(Session &session, const Args &args)
{
    return replyOf(newGoal(session, {args.text("name"), args.text("body"), args.text("target")}));
}

Reply runEditGoal(Session &session, const Args &args)
{
    return replyOf(editGoal(session, {args.text("goal"), args.optionalText("name"), args.optionalText("body"),
                                      args.optionalText("target")}));
}

Reply runDeleteGoal(Session &session, const Args &args)
{
    DD_CHECK(deleteGoal(session, args.text("goal")));
    return QJsonObject{{"deleted", args.value("goal")}};
}

Intent runSetIssueGoal(const Args &args)
{
    return SetGoal{args.text("ref"), args.text("goal")};
}

} // namespace

Operations goalOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    const Param goal{"goal", Word, Required, "The goal's name or id"};
    const Param body =
        Param{"body", Text, Option, "The description, in Markdown"}.upTo(Field::BoardDescription);
    const Param target{"target", Word, Option, "The date to reach it by, such as 2027-02-01; or none"};
    return {
        {"goal list", "List goals with their progress", {}, runListGoals},
        {"goal new",
         "Add a goal",
         {{"name", Word, Required, "The goal's name"}, body, target},
         {newGoalForGatekeeper, runNewGoal}},
        {"goal edit",
         "Rename or describe a goal, or set its target date",
         {goal, {"name", Word, Option, "The new name"}, body, target},
         runEditGoal},
        {"goal delete", "Delete a goal; its issues stay", {goal}, runDeleteGoal},
        {"issue goal",
         "Put an issue in a goal",
         {IssueParam, {"goal", Word, Positional, "The goal; without one, the issue leaves its goal"}},
         runSetIssueGoal,
         FitsExcerpt},
    };
}

} // namespace dd

#include "service/boards/goals.h"

#include "operations/groups.h"
#include "operations/issuejson.h"
#include "service/issues/submitting.h"

namespace dd {

static QJsonObject toJson(const Goal &goal)
{
    return {{"id", goal.id},
            {"name", goal.name},
            {"description", goal.description},
            {"done", goal.done},
            {"total", goal.total}};
}

static QJsonObject toJson(const SavedGoal &goal)
{
    return {{"id", goal.id}, {"name", goal.name}};
}

namespace {

Reply runListGoals(Session &session, const Args & /*none*/)
{
    return toJson(listGoals(session));
}

Reply runNewGoal(Session &session, const Args &args)
{
    return replyOf(newGoal(session, {args.text("name"), args.text("body")}));
}

Reply runEditGoal(Session &session, const Args &args)
{
    return replyOf(
        editGoal(session, {args.text("goal"), args.optionalText("name"), args.optionalText("body")}));
}

Reply runDeleteGoal(Session &session, const Args &args)
{
    DD_CHECK(deleteGoal(session, args.text("goal")));
    return QJsonObject{{"deleted", args.value("goal")}};
}

Reply runSetIssueGoal(Session &session, const Args &args)
{
    return replyOf(submit(session, SetGoal{args.text("ref"), args.text("goal")}));
}

} // namespace

Operations goalOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    const Param goal{"goal", Word, Required, "The goal's name or id"};
    const Param body{"body", Text, Option, "The description, in Markdown"};
    return {
        {"goal list", "List goals with their progress", {}, runListGoals},
        {"goal new", "Add a goal", {{"name", Word, Required, "The goal's name"}, body}, runNewGoal},
        {"goal edit",
         "Rename or describe a goal",
         {goal, {"name", Word, Option, "The new name"}, body},
         runEditGoal},
        {"goal delete", "Delete a goal; its issues stay", {goal}, runDeleteGoal},
        {"issue goal",
         "Put an issue in a goal",
         {IssueParam, {"goal", Word, Positional, "The goal; without one, the issue leaves its goal"}},
         runSetIssueGoal},
    };
}

} // namespace dd

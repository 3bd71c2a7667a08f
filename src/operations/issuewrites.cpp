#include "operations/filing.h"
#include "operations/groups.h"
#include "operations/issuejson.h"
#include "service/issues/submitting.h"
#include "service/issues/undoing.h"

namespace dd {

namespace {

Intents runNewIssue(const Args &args)
{
    return intentsOf(filingOf(args));
}

Intent runCommentOnIssue(const Args &args)
{
    return AddComment{args.text("ref"), args.text("text")};
}

Intents runEditIssue(const Args &args)
{
    Intents intents;
    addFieldChanges(intents, args.text("ref"), typedFieldsOf(args));
    if (intents.empty() || args.has("title") || args.has("body"))
        intents.emplace_back(
            EditIssue{args.text("ref"), args.optionalText("title"), args.optionalText("body")});
    return intents;
}

Intent runMoveIssue(const Args &args)
{
    return MoveIssue{args.text("ref"), args.text("lane"), Position::before(args.text("before"))};
}

Intent runCloseIssue(const Args &args)
{
    return CloseIssue{args.text("ref")};
}

Intent runReopenIssue(const Args &args)
{
    return ReopenIssue{args.text("ref")};
}

Intents runSendIssueBack(const Args &args)
{
    return {SendBack{args.text("ref")}, AddComment{args.text("ref"), args.text("text")}};
}

Intent runTagIssue(const Args &args)
{
    return TagIssue{args.text("ref"), args.text("tag"), args.flag("remove")};
}

Intent runAssignIssue(const Args &args)
{
    return AssignIssue{args.text("ref"), args.text("name"), args.flag("remove")};
}

Reply runChangeIssues(Session &session, const Args &args)
{
    constexpr std::array Changes{"lane",  "tag",    "untag",    "assign", "unassign", "goal",
                                 "close", "reopen", "priority", "due",    "estimate"};
    if (std::ranges::none_of(Changes, [&](const char *change) { return args.has(change); }))
        return fail(ErrorCode::Usage, Msg::tr("Say what to change."));
    DD_TRY(const ChangedIssues changed, changeIssues(session, {.refs = args.words("ref"),
                                                               .lane = args.optionalText("lane"),
                                                               .before = args.text("before"),
                                                               .tag = args.optionalText("tag"),
                                                               .untag = args.optionalText("untag"),
                                                               .assign = args.optionalText("assign"),
                                                               .unassign = args.optionalText("unassign"),
                                                               .goal = args.optionalText("goal"),
                                                               .close = args.flag("close"),
                                                               .reopen = args.flag("reopen"),
                                                               .fields = typedFieldsOf(args)}));
    QJsonObject json{{"changed", changed.changed}};
    addIfAny(json, "warning", changed.warning);
    return json;
}

Reply runUndoChange(Session &session, const Args &args)
{
    DD_TRY(const Undone undone, undoLines(session, args.words("hash")));
    return QJsonObject{{"undone", undone.lines}, {"what", undone.what}};
}

} // namespace

Operations issueWriteOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    const Param remove{"remove", Flag, Option, "Take it off the issue instead"};
    return {
        {"issue new", "File an issue", filingParams(), runNewIssue, FitsExcerpt},
        {"issue comment",
         "Comment on an issue",
         {IssueParam,
          Param{"text", Text, Required, "Markdown, at most 4000 characters"}.upTo(Field::Comment)},
         runCommentOnIssue,
         FitsExcerpt},
        {"issue edit",
         "Change an issue's title, description or fields",
         {IssueParam, Param{"title", Word, Option, "The new title"}.upTo(Field::Title),
          Param{"body", Text, Option, "The new description"}.upTo(Field::IssueDescription), PriorityParam,
          DueParam, EstimateParam},
         runEditIssue,
         FitsExcerpt},
        {"issue move",
         "Move an issue to a lane",
         {IssueParam,
          {"lane", Lane, Required, "The lane's name or ref"},
          {"before", Issue, Option, "Put it above this issue instead of last"}},
         runMoveIssue,
         FitsExcerpt},
        {"issue close", "Close an issue", {IssueParam}, runCloseIssue, FitsExcerpt},
        {"issue reopen",
         "Return a closed issue to the lane it was in",
         {IssueParam},
         runReopenIssue,
         FitsExcerpt},
        {"issue send-back",
         "Have an order worked on again, first by the agent that had it; for a person or the gatekeeper",
         {IssueParam, Param{"text", Text, Required, "What to change"}.upTo(Field::Comment)},
         runSendIssueBack,
         FitsExcerpt},
        {"issue tag",
         "Tag an issue",
         {IssueParam, Param{"tag", Word, Required, "The tag, created if it is new"}.upTo(Field::Tag), remove},
         runTagIssue,
         FitsExcerpt},
        {"issue assign",
         "Assign an issue",
         {IssueParam, {"name", Word, Required, "A member's or contributor's name"}, remove},
         runAssignIssue,
         FitsExcerpt},
        {"issue change",
         "Move, tag, assign, close or reopen several issues",
         {{"ref", Issues, Required, "The issues"},
          {"lane", Lane, Option, "Move them to this lane"},
          {"before", Issue, Option, "With --lane: above this issue"},
          {"tag", Word, Option, "Add this tag"},
          {"untag", Word, Option, "Take this tag off"},
          {"assign", Word, Option, "Add this assignee"},
          {"unassign", Word, Option, "Take this assignee off"},
          {"goal", Word, Option, "Put them in this goal; empty for none"},
          {"close", Flag, Option, "Close them"},
          {"reopen", Flag, Option, "Reopen them"},
          PriorityParam,
          DueParam,
          EstimateParam},
         runChangeIssues,
         FitsExcerpt},
        {"undo",
         "Put back what changes of your own did, by writing the opposite",
         {{"hash", Words, Required, "Their hashes, from “log --json”"}},
         runUndoChange},
    };
}

} // namespace dd

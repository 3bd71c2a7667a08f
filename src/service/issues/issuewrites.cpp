#include "base/text.h"
#include "board/queries.h"
#include "service/issues/submitting.h"
#include "service/issues/undoing.h"
#include "service/operation/catalogue.h"
#include "service/project/excerpts.h"

namespace dd {

namespace {

Reply newIssue(Session &session, const Args &args)
{
    return submit(session, {.verb = "new",
                            .title = args.text("title"),
                            .body = args.optionalText("body"),
                            .lane = args.text("lane"),
                            .tags = args.words("tag"),
                            .assignees = args.words("assignee")});
}

Reply commentOnIssue(Session &session, const Args &args)
{
    return submit(session, {.verb = "comment", .issue = args.text("ref"), .body = args.text("text")});
}

Reply editIssue(Session &session, const Args &args)
{
    return submit(session, {.verb = "edit",
                            .issue = args.text("ref"),
                            .title = args.optionalText("title"),
                            .body = args.optionalText("body")});
}

Reply moveIssue(Session &session, const Args &args)
{
    return submit(session, {.verb = "move",
                            .issue = args.text("ref"),
                            .lane = args.text("lane"),
                            .target = args.text("before")});
}

Reply closeIssue(Session &session, const Args &args)
{
    return submit(session, {.verb = "close", .issue = args.text("ref")});
}

Reply reopenIssue(Session &session, const Args &args)
{
    return submit(session, {.verb = "reopen", .issue = args.text("ref")});
}

Reply tagIssue(Session &session, const Args &args)
{
    return submit(
        session,
        {.verb = args.flag("remove") ? "untag" : "tag", .issue = args.text("ref"), .name = args.text("tag")});
}

Reply assignIssue(Session &session, const Args &args)
{
    return submit(session, {.verb = args.flag("remove") ? "unassign" : "assign",
                            .issue = args.text("ref"),
                            .name = args.text("name")});
}

Reply changeIssues(Session &session, const Args &args)
{
    static constexpr std::array<std::array<const char *, 3>, 8> Changes{
        {{"lane", "issue move", "lane"},
         {"tag", "issue tag", "tag"},
         {"untag", "issue tag", "tag"},
         {"assign", "issue assign", "name"},
         {"unassign", "issue assign", "name"},
         {"goal", "issue goal", "goal"},
         {"close", "issue close", nullptr},
         {"reopen", "issue reopen", nullptr}}};
    if (std::ranges::none_of(Changes, [&](const auto &change) { return args.has(change[0]); }))
        return fail(ErrorCode::Usage, Msg::tr("Say what to change."));
    for (const std::string &ref : args.words("ref"))
        DD_CHECK(findIssue(session.projection().shared().board(), ref));
    QJsonObject reply{{"changed", static_cast<int>(args.words("ref").size())}};
    for (const std::string &ref : args.words("ref")) {
        for (const auto &[option, operation, parameter] : Changes) {
            if (!args.has(option) || args.value(option) == false)
                continue;
            QJsonObject arguments{{"ref", qs(ref)}};
            if (parameter)
                arguments[parameter] = args.value(option);
            if (std::string_view(option).starts_with("un"))
                arguments["remove"] = true;
            if (std::string_view(option) == "lane")
                arguments["before"] = args.value("before");
            DD_TRY(const auto changed, invoke(session, operation, arguments));
            if (changed["warning"].isString())
                reply["warning"] = changed["warning"];
        }
    }
    return reply;
}

Reply undoChange(Session &session, const Args &args)
{
    return undoLines(session, args.words("hash"));
}

} // namespace

Operations issueWriteOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    const Param remove{"remove", Flag, Option, "Take it off the issue instead"};
    return {
        {"issue new",
         "File an issue",
         Access::Everyone,
         {{"title", Word, Required, "One line, at most 300 characters"},
          {"body", Text, Option, "The description, in Markdown"},
          {"lane", Lane, Option, "The lane (default: the first)"},
          {"tag", Words, Option, "A tag, created if it is new"},
          {"assignee", Words, Option, "Someone to assign it to"}},
         newIssue,
         placingFitsExcerpt},
        {"issue comment",
         "Comment on an issue",
         Access::Everyone,
         {IssueParam, {"text", Text, Required, "Markdown, at most 4000 characters"}},
         commentOnIssue,
         writeFitsExcerpt},
        {"issue edit",
         "Change an issue's title or description",
         Access::Everyone,
         {IssueParam,
          {"title", Word, Option, "The new title"},
          {"body", Text, Option, "The new description"}},
         editIssue,
         writeFitsExcerpt},
        {"issue move",
         "Move an issue to a lane",
         Access::Everyone,
         {IssueParam,
          {"lane", Lane, Required, "The lane's name or ref"},
          {"before", Issue, Option, "Put it above this issue instead of last"}},
         moveIssue,
         placingFitsExcerpt},
        {"issue close", "Close an issue", Access::Everyone, {IssueParam}, closeIssue},
        {"issue reopen",
         "Return a closed issue to the lane it was in",
         Access::Everyone,
         {IssueParam},
         reopenIssue},
        {"issue tag",
         "Tag an issue",
         Access::Everyone,
         {IssueParam, {"tag", Word, Required, "The tag, created if it is new"}, remove},
         tagIssue,
         writeFitsExcerpt},
        {"issue assign",
         "Assign an issue",
         Access::Everyone,
         {IssueParam, {"name", Word, Required, "A member's or contributor's name"}, remove},
         assignIssue,
         writeFitsExcerpt},
        {"issue change",
         "Move, tag, assign, close or reopen several issues",
         Access::NotGatekeeper,
         {{"ref", Issues, Required, "The issues"},
          {"lane", Lane, Option, "Move them to this lane"},
          {"before", Issue, Option, "With --lane: above this issue"},
          {"tag", Word, Option, "Add this tag"},
          {"untag", Word, Option, "Take this tag off"},
          {"assign", Word, Option, "Add this assignee"},
          {"unassign", Word, Option, "Take this assignee off"},
          {"goal", Word, Option, "Put them in this goal; empty for none"},
          {"close", Flag, Option, "Close them"},
          {"reopen", Flag, Option, "Reopen them"}},
         changeIssues},
        {"undo",
         "Put back what changes of your own did, by writing the opposite",
         Access::NotGatekeeper,
         {{"hash", Words, Required, "Their hashes, from “log --json”"}},
         undoChange},
    };
}

} // namespace dd

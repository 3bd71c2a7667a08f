#include "reading/boards.h"

#include "base/text.h"
#include "operations/groups.h"
#include "operations/issuejson.h"
#include "service/boards/boards.h"
#include "service/boards/labels.h"
#include "service/issues/comments.h"

namespace dd {

static QJsonObject toJson(const Container &container)
{
    return {{"id", container.id},
            {"title", container.title},
            {"description", container.description},
            {"author", container.author},
            {"trust", toJson(container.trust)}};
}

static QJsonObject toJson(const LaneSummary &lane)
{
    QJsonObject json = toJson(static_cast<const Container &>(lane));
    json["done"] = lane.done;
    json["backlog"] = lane.backlog;
    return json;
}

static QJsonObject toJson(const BoardSummary &board)
{
    QJsonObject json = toJson(static_cast<const Container &>(board));
    json["lanes"] = toJson(board.lanes);
    json["closed"] = board.closed;
    return json;
}

static QJsonObject toJson(const LaneContent &lane)
{
    QJsonObject json = toJson(static_cast<const LaneSummary &>(lane));
    json["total"] = lane.total;
    json["issues"] = toJson(lane.issues);
    return json;
}

static QJsonObject toJson(const BoardContent &board)
{
    QJsonObject json = toJson(static_cast<const Container &>(board));
    json["lanes"] = toJson(board.lanes);
    return json;
}

static QJsonObject toJson(const LabelUse &label)
{
    return {{"id", label.id}, {"name", label.name}, {"open", label.open}};
}

namespace {

Reply idReply(const Result<QString> &id)
{
    return id.map([](const QString &text) { return QJsonObject{{"id", text}}; });
}

Reply createdReply(const Result<QString> &id, const Args &args)
{
    return id.map([&](const QString &text) {
        return QJsonObject{{"id", text}, {"title", qs(oneLine(args.text("title")))}};
    });
}

ShowBoard boardRequestOf(const Args &args)
{
    return {args.optionalText("board"), args.string("query"), args.page().limit};
}

Reply runListBoards(const Reader &reader, const Args & /*none*/)
{
    return toJson(listBoards(reader));
}

Reply runShowBoard(const Reader &reader, const Args &args)
{
    return replyOf(showBoard(reader, boardRequestOf(args)));
}

Reply runNewBoard(Session &session, const Args &args)
{
    NewBoard request{args.text("title"), args.text("body")};
    if (args.has("lane"))
        request.lanes = args.words("lane");
    return createdReply(newBoard(session, request), args);
}

Reply runEditBoard(Session &session, const Args &args)
{
    return idReply(
        editBoard(session, {args.text("board"), args.optionalText("title"), args.optionalText("body")}));
}

Reply runDeleteBoard(Session &session, const Args &args)
{
    return idReply(deleteBoard(session, args.text("board")));
}

Reply runNewLane(Session &session, const Args &args)
{
    return createdReply(newLane(session, {args.text("title"), args.text("body"), args.optionalText("board"),
                                          args.optionalText("before")}),
                        args);
}

Reply runEditLane(Session &session, const Args &args)
{
    return idReply(editLane(
        session,
        {.lane = args.text("lane"),
         .title = args.optionalText("title"),
         .description = args.optionalText("body"),
         .done = args.has("done") ? std::optional(args.text("done") == "yes") : std::nullopt,
         .before = args.optionalText("before"),
         .last = args.flag("last"),
         .backlog = args.has("backlog") ? std::optional(args.text("backlog") == "yes") : std::nullopt}));
}

Reply runDeleteLane(Session &session, const Args &args)
{
    return idReply(deleteLane(session, {args.text("lane")}));
}

Reply runListTags(Session &session, const Args & /*none*/)
{
    return toJson(listTags(session));
}

Reply runListAssignees(Session &session, const Args & /*none*/)
{
    return toJson(listAssignees(session));
}

Reply runDeleteTag(Session &session, const Args &args)
{
    return idReply(deleteTag(session, args.text("tag")));
}

Reply runRestoreTag(Session &session, const Args &args)
{
    return idReply(restoreTag(session, args.text("tag")));
}

Reply runChangeComment(Session &session, const Args &args)
{
    DD_CHECK(changeComment(session, args.text("id"), args.optionalText("text")));
    return idReply(args.string("id"));
}

} // namespace

Operations boardOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"board list",
         "List boards and their lanes, with the conventions in their descriptions",
         {},
         runListBoards,
         FitsExcerpt},
        {"board show",
         "Show one board's issues, lane by lane",
         {{"board", Word, Positional, "The board's name or ref (default: the first)"},
          {"query", Word, Option, "Words and filters, as for “issue list”"},
          AtParam,
          {"limit", Number, Option, "At most so many issues in each lane"}},
         runShowBoard,
         FitsExcerpt},
        {"lane new",
         "Add a lane to a board",
         {{"title", Word, Required, "The lane's name"},
          {"board", Word, Option, "The board (default: the first)"},
          {"before", Lane, Option, "Put it before this lane instead of last"},
          {"body", Text, Option, "The lane's conventions"}},
         runNewLane},
    };
}

Operations structureOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    const Param board{"board", Word, Required, "The board's name or ref"};
    const Param lane{"lane", Lane, Required, "The lane's name or ref, or BOARD/LANE"};
    const Param title{"title", Word, Option, "The new name"};
    const Param body{"body", Text, Option, "Its conventions, in Markdown"};
    const Param tag{"tag", Word, Required, "The tag's name"};
    const Param comment{"id", Word, Required, "The id of a comment of your own"};
    return {
        {"board new",
         "Add a board",
         {{"title", Word, Required, "The board's name"},
          body,
          {"lane", Words, Option, "A lane (default: Todo, In progress and Done)"}},
         runNewBoard},
        {"board edit", "Rename or describe a board", {board, title, body}, runEditBoard},
        {"board delete", "Delete a board that has no issues", {board}, runDeleteBoard},
        {"lane edit",
         "Rename, describe or move a lane, or say whether it is for finished work or a backlog",
         {lane,
          title,
          body,
          {"done", Word, Option, "Whether its issues count as done", "yes|no"},
          {"backlog", Word, Option, "Whether its issues are held back from agents", "yes|no"},
          {"before", Lane, Option, "Move it before this lane"},
          {"last", Flag, Option, "Move it to the end"}},
         runEditLane},
        {"lane delete", "Delete a lane that has no issues", {lane}, runDeleteLane},
        {"tag list", "List tags, with how many open issues have each", {}, runListTags},
        {"tag delete", "Hide a tag everywhere", {tag}, runDeleteTag},
        {"tag restore", "Bring a deleted tag back", {tag}, runRestoreTag},
        {"assignees", "List who can be assigned, with how many open issues each has", {}, runListAssignees},
        {"comment edit",
         "Reword a comment",
         {comment, {"text", Text, Required, "The new text"}},
         runChangeComment},
        {"comment delete", "Delete a comment", {comment}, runChangeComment},
    };
}

} // namespace dd

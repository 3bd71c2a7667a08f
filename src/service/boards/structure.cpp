#include "board/structure.h"

#include "base/text.h"
#include "service/issues/submitting.h"
#include "service/operation/catalogue.h"
#include "service/view/sharedreader.h"

#include <QJsonArray>

namespace dd {

namespace {

Result<> rewordContainer(Planner &planner, const Node &node, const Args &args)
{
    if (args.has("title"))
        DD_CHECK(planner.rename(node, args.text("title")));
    return args.has("body") ? planner.describe(node, args.text("body")) : Result<>();
}

/// Deleting would take the issues along, and Epiq's format has no way to bring them back.
Result<> deleteIfEmpty(Planner &planner, const Node &node, const Nodes &lanes)
{
    if (std::ranges::any_of(lanes,
                            [&](const Node *lane) { return !issuesIn(planner.board(), *lane).empty(); }))
        return fail(ErrorCode::NotEmpty,
                    Msg::tr("“%1” still holds issues.").arg(shortened(qs(node.title), 60)),
                    Msg::tr("Move or close them first."));
    return planDeletion(planner, node);
}

/// Runs a change to the thing that `find` gives, and replies with its id.
template <class Find, class Change>
Reply changeEntity(Session &session, Find find, Change change)
{
    QJsonObject reply;
    DD_CHECK(writeEvents(session, [&](Planner &planner) -> Result<> {
        DD_TRY(const auto *entity, find(planner.board()));
        reply["id"] = qs(entity->id);
        return change(planner, *entity);
    }));
    return reply;
}

Reply newBoard(Session &session, const Args &args)
{
    const std::string id = session.ids().fresh();
    DD_CHECK(writeEvents(session, [&](Planner &planner) -> Result<> {
        const Board &board = planner.board();
        if (board.root == NoIndex)
            return fail(ErrorCode::NoProject, Msg::tr("The project has not been started."),
                        Remedy::ProtectProject);
        if (findBoard(board, oneLine(args.text("title"))))
            return fail(ErrorCode::NameTaken,
                        Msg::tr("There is a board “%1” already.").arg(qs(oneLine(args.text("title")))));
        DD_CHECK(planner.create(Action::AddBoard, id, args.text("title"), board.nodes[board.root].id));
        for (const std::string &lane :
             args.has("lane") ? args.words("lane") : std::vector<std::string>{"Todo", "In progress", "Done"})
            DD_CHECK(planner.create(Action::AddLane, planner.freshId(), lane, id));
        return planner.describeNew(id, Field::BoardDescription, args.text("body"));
    }));
    return QJsonObject{{"id", qs(id)}, {"title", qs(oneLine(args.text("title")))}};
}

Reply editBoard(Session &session, const Args &args)
{
    return changeEntity(
        session, [&](const Board &board) { return findBoard(board, args.text("board")); },
        [&](Planner &planner, const Node &node) { return rewordContainer(planner, node, args); });
}

Reply deleteBoard(Session &session, const Args &args)
{
    return changeEntity(
        session, [&](const Board &board) { return findBoard(board, args.text("board")); },
        [](Planner &planner, const Node &node) {
            return deleteIfEmpty(planner, node, lanesOf(planner.board(), node));
        });
}

Reply editLane(Session &session, const Args &args)
{
    return changeEntity(
        session, [&](const Board &board) { return findLane(board, args.text("lane")); },
        [&](Planner &planner, const Node &lane) -> Result<> {
            const Node &owner = parentOf(planner.board(), lane);
            DD_CHECK(rewordContainer(planner, lane, args));
            if (const bool done = args.text("done") == "yes";
                args.has("done") && done != isDoneLane(planner.board(), lane)) {
                if (!done && !contains(lane.rules, "done") &&
                    sameIgnoringCase(args.optionalText("title").value_or("done"), "done"))
                    return fail(ErrorCode::DoneByName,
                                Msg::tr("A lane called Done counts as done until another is marked so."),
                                Msg::tr("Rename it, or mark another lane."));
                // The first mark would otherwise take its standing from a lane that is done by its name.
                for (const Node *other : lanesOf(planner.board(), owner)) {
                    if (other == &lane || (done && isDoneLane(planner.board(), *other)))
                        DD_CHECK(planLaneRule(planner, *other, "done", done));
                }
            }
            if (!args.has("before"))
                return args.flag("last") ? planner.move(lane, owner) : Result<>();
            DD_TRY(const Node *next, findLane(planner.board(), args.text("before"), &owner));
            return planner.move(lane, owner, {Position::Before, std::string(next->id)});
        });
}

Reply deleteLane(Session &session, const Args &args)
{
    return changeEntity(
        session, [&](const Board &board) { return findLane(board, args.text("lane")); },
        [](Planner &planner, const Node &lane) { return deleteIfEmpty(planner, lane, {&lane}); });
}

/// With how many open issues have each, most first.
QJsonArray labelsInUse(const Board &board, const Table<Label> &table, std::vector<Index> Node::*list)
{
    std::vector<int> uses(table.size());
    for (const Node &node : board.nodes) {
        for (const Index label : node.*list)
            uses[label] += node.deleted || isClosed(board, node) ? 0 : 1;
    }
    std::vector<const Label *> labels;
    for (const Label &label : table) {
        if (label.live)
            labels.push_back(&label);
    }
    std::ranges::stable_sort(labels, std::greater(),
                             [&](const Label *label) { return uses[table.indexOf(*label)]; });
    QJsonArray rows;
    for (const Label *label : labels)
        rows << QJsonObject{
            {"id", qs(label->id)}, {"name", qs(label->name)}, {"open", uses[table.indexOf(*label)]}};
    return rows;
}

Reply listTags(Session &session, const Args & /*none*/)
{
    const Board &board = SharedReader(session).board();
    return labelsInUse(board, board.tags, &Node::tags);
}

Reply listAssignees(Session &session, const Args & /*none*/)
{
    const Board &board = SharedReader(session).board();
    return labelsInUse(board, board.contributors, &Node::assignees);
}

Result<const Label *> findTag(const Board &board, const std::string &name, bool live)
{
    const auto tag = std::ranges::find_if(board.tags, [&](const Label &other) {
        return other.live == live && (other.id == name || sameIgnoringCase(other.name, name));
    });
    if (tag != board.tags.end())
        return &*tag;
    return fail(ErrorCode::UnknownTag,
                (live ? Msg::tr("No tag is called “%1”.") : Msg::tr("No deleted tag is called “%1”."))
                    .arg(shortened(qs(name), 60)));
}

Reply deleteTag(Session &session, const Args &args)
{
    return changeEntity(
        session, [&](const Board &board) { return findTag(board, args.text("tag"), true); },
        [](Planner &planner, const Label &tag) {
            planTagRemoval(planner, tag);
            return Result<>();
        });
}

Reply restoreTag(Session &session, const Args &args)
{
    return changeEntity(
        session, [&](const Board &board) { return findTag(board, args.text("tag"), false); },
        planTagRestoration);
}

Reply changeComment(Session &session, const Args &args)
{
    const auto find = [&](const Board &board) -> Result<const Remark *> {
        if (const Remark *comment = board.comments.find(args.text("id")))
            return comment;
        return fail(ErrorCode::UnknownComment, Msg::tr("No comment has that id."), Remedy::ListComments);
    };
    return changeEntity(session, find, [&](Planner &planner, const Remark &comment) {
        return planCommentChange(planner, comment, args.optionalText("text"));
    });
}

} // namespace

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
         Access::NotGatekeeper,
         {{"title", Word, Required, "The board's name"},
          body,
          {"lane", Words, Option, "A lane (default: Todo, In progress and Done)"}},
         newBoard},
        {"board edit", "Rename or describe a board", Access::NotGatekeeper, {board, title, body}, editBoard},
        {"board delete", "Delete a board that has no issues", Access::NotGatekeeper, {board}, deleteBoard},
        {"lane edit",
         "Rename, describe or move a lane, or say whether its issues count as done",
         Access::NotGatekeeper,
         {lane,
          title,
          body,
          {"done", Word, Option, "Whether its issues count as done", "yes|no"},
          {"before", Lane, Option, "Move it before this lane"},
          {"last", Flag, Option, "Move it to the end"}},
         editLane},
        {"lane delete", "Delete a lane that has no issues", Access::NotGatekeeper, {lane}, deleteLane},
        {"tag list", "List tags, with how many open issues have each", Access::NotGatekeeper, {}, listTags},
        {"tag delete", "Hide a tag everywhere", Access::NotGatekeeper, {tag}, deleteTag},
        {"tag restore", "Bring a deleted tag back", Access::NotGatekeeper, {tag}, restoreTag},
        {"assignees",
         "List who can be assigned, with how many open issues each has",
         Access::NotGatekeeper,
         {},
         listAssignees},
        {"comment edit",
         "Reword a comment",
         Access::NotGatekeeper,
         {comment, {"text", Text, Required, "The new text"}},
         changeComment},
        {"comment delete", "Delete a comment", Access::NotGatekeeper, {comment}, changeComment},
    };
}

} // namespace dd

#include "base/text.h"
#include "service/issues/issuepage.h"
#include "service/issues/issuetable.h"
#include "service/issues/submitting.h"
#include "service/operation/catalogue.h"
#include "service/project/excerpts.h"
#include "service/view/query.h"
#include "service/view/timetravel.h"
#include "service/view/work.h"

namespace dd {

namespace {

QJsonObject containerJson(const SharedReader &view, const Node &node)
{
    const Event &words = node.description.empty() ? *node.titled : *node.described;
    return {{"id", view.idOf(node.id)},
            {"title", qs(node.title)},
            {"description", qs(node.description)},
            {"author", view.provenanceOf(words).author},
            {"trust", qs(nameOf(std::min(view.trustOf(words), view.trustOf(*node.titled))))}};
}

QJsonObject laneJson(const SharedReader &view, const Node &lane)
{
    QJsonObject json = containerJson(view, lane);
    json["done"] = isDoneLane(view.board(), lane);
    return json;
}

Reply listBoards(Session &session, const Args & /*none*/)
{
    const SharedReader view(session);
    QJsonArray boards;
    for (const Node *owner : boardsOf(view.board())) {
        QJsonArray lanes;
        for (const Node *lane : lanesOf(view.board(), *owner))
            lanes << laneJson(view, *lane);
        QJsonObject json = containerJson(view, *owner);
        json["lanes"] = lanes;
        json["closed"] = owner->id == ClosedBoardId;
        boards << json;
    }
    return boards;
}

Reply showBoard(Session &session, const Args &args)
{
    DD_TRY(const SharedReader view, viewAt(session, args.value("at").toString()));
    DD_TRY(const auto query, Query::parse(args.value("query").toString()));
    DD_TRY(const Node *owner, chosenBoard(view.board(), args.optionalText("board")));
    QJsonArray lanes;
    for (const Node *lane : lanesOf(view.board(), *owner)) {
        Nodes issues = issuesIn(view.board(), *lane);
        std::erase_if(issues, [&](const Node *issue) { return !query.matches(view, *issue); });
        if (lane->id == ClosedLaneId)
            std::ranges::reverse(issues);
        const auto total = static_cast<std::int64_t>(issues.size());
        QJsonArray cards;
        for (const Node *issue : std::span(issues).first(
                 static_cast<std::size_t>(std::min(total, args.number("limit", total))))) {
            cards << cardJson(view, *issue);
        }
        QJsonObject json = laneJson(view, *lane);
        json["total"] = static_cast<qint64>(total);
        json["issues"] = cards;
        lanes << json;
    }
    QJsonObject json = containerJson(view, *owner);
    json["lanes"] = lanes;
    return json;
}

Reply newLane(Session &session, const Args &args)
{
    const std::string id = session.ids().fresh();
    DD_CHECK(writeEvents(session, [&](Planner &planner) -> Result<> {
        DD_TRY(const Node *owner, chosenBoard(planner.board(), args.optionalText("board")));
        for (const Node *lane : lanesOf(planner.board(), *owner)) {
            if (sameIgnoringCase(lane->title, oneLine(args.text("title"))))
                return fail(ErrorCode::NameTaken,
                            Msg::tr("That board has a lane “%1” already.").arg(qs(lane->title)));
        }
        Position position;
        if (args.has("before")) {
            DD_TRY(const Node *next, findLane(planner.board(), args.text("before"), owner));
            position = {Position::Before, std::string(next->id)};
        }
        DD_CHECK(planner.create(Action::AddLane, id, args.text("title"), owner->id, position));
        return planner.describeNew(id, Field::LaneDescription, args.text("body"));
    }));
    return QJsonObject{{"id", qs(id)}, {"title", qs(oneLine(args.text("title")))}};
}

} // namespace

Operations boardOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"board list",
         "List boards and their lanes, with the conventions in their descriptions",
         Access::Everyone,
         {},
         listBoards,
         alwaysFitsExcerpt},
        {"board show",
         "Show one board's issues, lane by lane",
         Access::Everyone,
         {{"board", Word, Positional, "The board's name or ref (default: the first)"},
          {"query", Word, Option, "Words and filters, as for “issue list”"},
          AtParam,
          {"limit", Number, Option, "At most so many issues in each lane"}},
         showBoard,
         boardFitsExcerpt},
        {"lane new",
         "Add a lane to a board",
         Access::NotGatekeeper,
         {{"title", Word, Required, "The lane's name"},
          {"board", Word, Option, "The board (default: the first)"},
          {"before", Lane, Option, "Put it before this lane instead of last"},
          {"body", Text, Option, "The lane's conventions"}},
         newLane},
    };
}

} // namespace dd

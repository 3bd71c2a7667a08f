#include "service/boards/boards.h"

#include "base/text.h"
#include "board/structure.h"
#include "service/write/transaction.h"

namespace dd {

namespace {

using NodeChange = std::function<Result<>(Planner &, const Node &)>;

Result<QString> changeNode(Session &session, NodeKind kind, const std::string &name, const NodeChange &change)
{
    QString id;
    DD_CHECK(writeEvents(session, [&](Planner &planner) -> Result<> {
        DD_TRY(const Node *node,
               kind == NodeKind::Board ? findBoard(planner.board(), name) : findLane(planner.board(), name));
        id = qs(node->id);
        return change(planner, *node);
    }));
    return id;
}

Result<> rewordContainer(Planner &planner, const Node &node, const std::optional<std::string> &title,
                         const std::optional<std::string> &description)
{
    if (title)
        DD_CHECK(planner.rename(node, *title));
    return description ? planner.describe(node, *description) : Result<>();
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

Result<> markDone(Planner &planner, const Node &lane, const EditLane &request)
{
    const Board &board = planner.board();
    const bool done = *request.done;
    if (done == isDoneLane(board, lane))
        return {};
    if (!done && !contains(lane.rules, "done") && sameIgnoringCase(request.title.value_or("done"), "done"))
        return fail(ErrorCode::DoneByName,
                    Msg::tr("A lane called Done counts as done until another is marked so."),
                    Msg::tr("Rename it, or mark another lane."));
    // Once any lane is marked, a lane that was done by its name alone would no longer be.
    for (const Node *other : lanesOf(board, parentOf(board, lane))) {
        if (other == &lane || (done && isDoneLane(board, *other)))
            DD_CHECK(planLaneRule(planner, *other, "done", done));
    }
    return {};
}

Result<Position> positionBefore(const Board &board, const Node &owner, const std::optional<std::string> &lane)
{
    DD_TRY(const Node *next, lane ? findLane(board, *lane, &owner) : nullptr);
    return Position::before(std::string(next ? next->id : ""));
}

} // namespace

Result<QString> newBoard(Session &session, const NewBoard &request)
{
    const std::string id = session.ids().fresh();
    DD_CHECK(writeEvents(session, [&](Planner &planner) -> Result<> {
        const Board &board = planner.board();
        if (board.root == NoIndex)
            return fail(ErrorCode::NoProject, Msg::tr("The project has not been started."),
                        Remedy::ProtectProject);
        if (!request.mayShareTitle && findBoard(board, oneLine(request.title)))
            return fail(ErrorCode::NameTaken,
                        Msg::tr("There is a board “%1” already.").arg(qs(oneLine(request.title))));
        DD_CHECK(planner.create(Action::AddBoard, id, request.title, board.nodes[board.root].id));
        for (const std::string &lane : request.lanes)
            DD_CHECK(planner.create(Action::AddLane, planner.freshId(), lane, id));
        return planner.describeNew(id, Field::BoardDescription, request.description);
    }));
    return qs(id);
}

Result<QString> editBoard(Session &session, const EditBoard &request)
{
    return changeNode(session, NodeKind::Board, request.board, [&](Planner &planner, const Node &board) {
        return rewordContainer(planner, board, request.title, request.description);
    });
}

Result<QString> deleteBoard(Session &session, const std::string &board)
{
    return changeNode(session, NodeKind::Board, board, [](Planner &planner, const Node &node) {
        return deleteIfEmpty(planner, node, lanesOf(planner.board(), node));
    });
}

Result<QString> newLane(Session &session, const NewLane &request)
{
    const std::string id = session.ids().fresh();
    DD_CHECK(writeEvents(session, [&](Planner &planner) -> Result<> {
        DD_TRY(const Node *owner, chosenBoard(planner.board(), request.board));
        for (const Node *lane : lanesOf(planner.board(), *owner)) {
            if (!request.mayShareTitle && sameIgnoringCase(lane->title, oneLine(request.title)))
                return fail(ErrorCode::NameTaken,
                            Msg::tr("That board has a lane “%1” already.").arg(qs(lane->title)));
        }
        DD_TRY(const Position position, positionBefore(planner.board(), *owner, request.before));
        DD_CHECK(planner.create(Action::AddLane, id, request.title, owner->id, position));
        return planner.describeNew(id, Field::LaneDescription, request.description);
    }));
    return qs(id);
}

Result<QString> editLane(Session &session, const EditLane &request)
{
    return changeNode(
        session, NodeKind::Lane, request.lane, [&](Planner &planner, const Node &lane) -> Result<> {
            DD_CHECK(rewordContainer(planner, lane, request.title, request.description));
            if (request.done)
                DD_CHECK(markDone(planner, lane, request));
            if (request.backlog)
                DD_CHECK(planLaneRule(planner, lane, BacklogRule, *request.backlog));
            if (!request.before && !request.last)
                return {};
            const Node &owner = parentOf(planner.board(), lane);
            DD_TRY(const Position position, positionBefore(planner.board(), owner, request.before));
            return planner.move(lane, owner, position);
        });
}

Result<QString> moveLane(Session &session, const std::string &lane, const std::string &board,
                         const Position &position)
{
    return changeNode(session, NodeKind::Lane, lane, [&](Planner &planner, const Node &node) -> Result<> {
        DD_TRY(const Node *owner, findBoard(planner.board(), board));
        DD_CHECK(Planner::requireUnlocked(*owner));
        return planner.move(node, *owner, position);
    });
}

Result<QString> setLaneRule(Session &session, const std::string &lane, const std::string &rule, bool on)
{
    return changeNode(session, NodeKind::Lane, lane, [&](Planner &planner, const Node &node) {
        return planLaneRule(planner, node, rule, on);
    });
}

Result<QString> deleteLane(Session &session, const DeleteLane &request)
{
    return changeNode(session, NodeKind::Lane, request.lane, [&](Planner &planner, const Node &lane) {
        return deleteIfEmpty(planner, lane, request.withIssues ? Nodes() : Nodes{&lane});
    });
}

} // namespace dd

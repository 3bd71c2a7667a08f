#include "service/boards/boards.h"

#include "base/text.h"
#include "mcp/epiq/call.h"
#include "service/boards/goals.h"

namespace dd::epiq {

namespace {

QJsonValue unlessEmpty(std::string_view text)
{
    return text.empty() ? QJsonValue() : qs(text);
}

/// The board that an issue is on or, if it is closed, was last on.
const Node *homeBoardOf(const Board &board, const Node &issue)
{
    const Node *lane = board.nodes.at(isClosed(board, issue) ? issue.laneBeforeClosing : issue.parent);
    return lane ? board.nodes.at(lane->parent) : nullptr;
}

std::map<const Label *, Nodes> membersByGoal(const Board &board)
{
    std::map<const Label *, Nodes> members;
    for (const Node *issue : issuesInBoardOrder(board, true)) {
        if (const Label *goal = goalOf(board, *issue))
            members[goal].push_back(issue);
    }
    return members;
}

QJsonObject goalProgress(const Board &board, const Label &goal, const Nodes &members)
{
    QJsonObject row = named(goal);
    row["done"] = static_cast<int>(
        std::ranges::count_if(members, [&](const Node *issue) { return isDone(board, *issue); }));
    row["total"] = static_cast<int>(members.size());
    row["closed"] = !members.empty() &&
                    std::ranges::all_of(members, [&](const Node *issue) { return isClosed(board, *issue); });
    return row;
}

Reply listBoards(Call &call)
{
    const Board &board = call.board();
    const auto goals = membersByGoal(board);
    QJsonArray rows;
    for (const Node *owner : boardsOf(board)) {
        QJsonArray goalRows;
        for (const auto &[goal, members] : goals) {
            QJsonArray here;
            for (const Node *issue : members) {
                if (homeBoardOf(board, *issue) == owner)
                    here << QJsonObject{{"id", qs(issue->id)}, {"done", isDone(board, *issue)}};
            }
            QJsonObject row = goalProgress(board, *goal, members);
            row["members"] = here;
            if (!here.isEmpty())
                goalRows << row;
        }
        rows << QJsonObject{{"id", qs(owner->id)},
                            {"title", qs(owner->title)},
                            {"parentId", qs(parentOf(board, *owner).id)},
                            {"readonly", owner->locked},
                            {"description", unlessEmpty(owner->description)},
                            {"goals", goalRows}};
    }
    return rows;
}

Reply listLanes(Call &call)
{
    const Board &board = call.board();
    Nodes owners = boardsOf(board);
    if (call.args.has("boardId")) {
        DD_TRY(const Node *only, call.node("boardId", NodeKind::Board));
        owners = {only};
    }
    QJsonArray rows;
    for (const Node *owner : owners) {
        for (const Node *lane : lanesOf(board, *owner)) {
            QJsonArray rules;
            std::ranges::transform(lane->rules, std::back_inserter(rules), qs);
            rows << QJsonObject{{"id", qs(lane->id)},       {"title", qs(lane->title)},
                                {"boardId", qs(owner->id)}, {"isClosed", lane->id == ClosedLaneId},
                                {"readonly", lane->locked}, {"description", unlessEmpty(lane->description)},
                                {"rules", rules},           {"countsDone", isDoneLane(board, *lane)}};
        }
    }
    return rows;
}

/// A lane if the call names a board, and otherwise a board.
Reply createContainer(Call &call)
{
    if (call.board().root == NoIndex)
        return fail(ErrorCode::NoProject, "The project has not been initialised");
    const std::string title = call.args.text("title");
    QJsonObject value{{"title", qs(oneLine(title))}};
    if (call.args.has("boardId")) {
        DD_TRY(const auto owner, call.idOf("boardId", NodeKind::Board));
        value["boardId"] = qs(owner);
        DD_TRY(value["id"], newLane(call.session(), {.title = title, .board = owner, .mayShareTitle = true}));
    } else {
        DD_TRY(value["id"], newBoard(call.session(), {.title = title, .lanes = {}, .mayShareTitle = true}));
    }
    return value;
}

/// Changes the lane or board that the call names, and replies with its id and `more`.
Reply changeContainer(Call &call, QJsonObject more,
                      const std::function<Result<QString>(const std::string &id)> &change)
{
    DD_TRY(const Node *node, call.args.has("swimlaneId") ? call.node("swimlaneId", NodeKind::Lane)
                                                         : call.node("boardId", NodeKind::Board));
    DD_CHECK(Planner::requireUnlocked(*node));
    DD_TRY(more["id"], change(std::string(node->id)));
    return more;
}

/// Retitles or describes it, by which argument the tool takes.
Reply rewordContainer(Call &call, const QJsonObject &more)
{
    const auto title = call.args.optionalText("title");
    const auto description = call.args.optionalText("description");
    return changeContainer(call, more, [&](const std::string &id) {
        return call.args.has("swimlaneId") ? editLane(call.session(), {id, title, description})
                                           : editBoard(call.session(), {id, title, description});
    });
}

Reply retitleContainer(Call &call)
{
    return rewordContainer(call, {{"title", qs(oneLine(call.args.text("title")))}});
}

QJsonValue storedDescription(const Call &call)
{
    return trimmed(call.args.text("description")).empty() ? "" : call.args.value("description");
}

Reply describeContainer(Call &call)
{
    return rewordContainer(call, {{"description", storedDescription(call)}});
}

Reply setLaneRule(Call &call)
{
    return changeContainer(call, {{"rule", call.args.value("rule")}}, [&](const std::string &lane) {
        return dd::setLaneRule(call.session(), lane, call.args.text("rule"), call.args.flag("on"));
    });
}

Reply moveLane(Call &call)
{
    DD_TRY(const auto target, call.idOf("boardId", NodeKind::Board));
    DD_TRY(const auto position, call.position(NodeKind::Lane));
    return changeContainer(call, {{"boardId", qs(target)}}, [&](const std::string &lane) {
        return dd::moveLane(call.session(), lane, target, position);
    });
}

Reply deleteLane(Call &call)
{
    return changeContainer(
        call, {}, [&](const std::string &lane) { return dd::deleteLane(call.session(), {lane, true}); });
}

Reply listGoals(Call &call)
{
    const Board &board = call.board();
    const auto goals = membersByGoal(board);
    QJsonArray open;
    QJsonArray closed;
    for (const Label &goal : board.goals) {
        if (!goal.live)
            continue;
        const Nodes members = valueOr(goals, &goal);
        QJsonArray boards;
        for (const Node *issue : members) {
            if (const Node *owner = homeBoardOf(board, *issue);
                owner && !boards.contains(QJsonObject{{"id", qs(owner->id)}}))
                boards << QJsonObject{{"id", qs(owner->id)}};
        }
        QJsonObject row = goalProgress(board, goal, members);
        row["description"] = unlessEmpty(goal.description);
        row["boards"] = boards;
        (row["closed"].toBool() ? closed : open) << row;
    }
    std::copy(closed.begin(), closed.end(), std::back_inserter(open));
    return open;
}

Reply createGoal(Call &call)
{
    DD_TRY(const SavedGoal goal, newGoal(call.session(), {call.args.text("name")}));
    return QJsonObject{{"id", goal.id}, {"name", goal.name}};
}

/// By `goalId`; or by `goal`, which is a name too.
Result<const Label *> goalCalled(const Call &call)
{
    const Label *byName =
        call.args.has("goal") ? findLabel(call.board().goals, oneLine(call.args.text("goal"))) : nullptr;
    return byName ? byName
                  : call.label(call.args.has("goal") ? "goal" : "goalId", call.board().goals, "goal");
}

/// Renames, describes or removes a goal, by which argument the tool takes.
Reply changeGoal(Call &call)
{
    DD_TRY(const Label *goal, goalCalled(call));
    const EditGoal edit{std::string(goal->id), call.args.optionalText("name"),
                        call.args.optionalText("description")};
    const std::string &id = edit.goal;
    if (edit.name || edit.description)
        DD_CHECK(editGoal(call.session(), edit));
    else
        DD_CHECK(deleteGoal(call.session(), id));
    if (call.args.has("description"))
        return QJsonObject{{"id", qs(id)}, {"description", storedDescription(call)}};
    return named(*call.board().goals.find(id));
}

Reply setIssueGoal(Call &call)
{
    if (call.args.value("goal").isUndefined())
        return fail(ErrorCode::Usage, "“goal” is required: a name, or null to detach the issue");
    return forEachIssue(call, [&](const Node &issue) {
        const auto goal = call.args.has("goal") ? goalCalled(call) : nullptr;
        if (goal)
            return SetGoal{std::string(issue.id), std::string(*goal ? (*goal)->id : "")};
        call.message = "Created the goal and set it";
        return SetGoal{std::string(issue.id), call.args.text("goal"), true};
    });
}

} // namespace

EpiqTools boardTools()
{
    const Param board = need("boardId");
    const Param lane = need("swimlaneId");
    return {
        {"epiq_board_list", "List boards, with their conventions and goals.", "", {}, listBoards},
        {"epiq_board_create",
         "Create a board with no swimlanes.",
         "Created board",
         {need("title")},
         createContainer},
        {"epiq_board_title_edit",
         "Retitle a board.",
         "Edited title",
         {board, need("title")},
         retitleContainer},
        {"epiq_board_description_edit",
         "Replace a board's conventions.",
         "Edited description",
         {board, need("description")},
         describeContainer},
        {"epiq_swimlane_list", "List swimlanes.", "", {may("boardId")}, listLanes},
        {"epiq_swimlane_create",
         "Add a swimlane to a board.",
         "Created swimlane",
         {board, need("title")},
         createContainer},
        {"epiq_swimlane_title_edit",
         "Retitle a swimlane.",
         "Edited title",
         {lane, need("title")},
         retitleContainer},
        {"epiq_swimlane_description_edit",
         "Replace a swimlane's conventions.",
         "Edited description",
         {lane, need("description")},
         describeContainer},
        {"epiq_swimlane_rule_set",
         "Say whether a swimlane's issues count as done.",
         "Set rule",
         {lane, need("rule", Param::Word, "done"), need("on", Param::Flag)},
         setLaneRule},
        {"epiq_swimlane_move",
         "Move a swimlane, on its board or to another.",
         "Moved swimlane",
         {lane, board, may("position")},
         moveLane},
        {"epiq_swimlane_delete", "Delete a swimlane and its issues.", "Deleted swimlane", {lane}, deleteLane},
    };
}

EpiqTools goalTools()
{
    return {
        {"epiq_goal_list", "List goals with their progress, open ones first.", "", {}, listGoals},
        {"epiq_goal_create", "Create a goal.", "Created goal", {need("name")}, createGoal},
        {"epiq_goal_rename", "Rename a goal.", "Renamed goal", {need("goalId"), need("name")}, changeGoal},
        {"epiq_goal_description_edit",
         "Replace a goal's description.",
         "Edited description",
         {need("goal"), need("description")},
         changeGoal},
        {"epiq_goal_remove",
         "Remove a goal; its issues remain.",
         "Removed goal",
         {need("goalId")},
         changeGoal},
        {"epiq_issue_goal_set",
         "Put an issue in a goal, created if the name is new; null detaches it.",
         "Set goal",
         {need("issueId"), may("goal")},
         setIssueGoal},
    };
}

} // namespace dd::epiq

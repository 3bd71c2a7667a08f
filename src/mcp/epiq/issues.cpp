#include "reading/issues.h"

#include "base/text.h"
#include "mcp/epiq/call.h"
#include "service/issues/submitting.h"

namespace dd::epiq {

namespace {

QJsonObject briefRow(const Board &board, const Node &issue)
{
    const Node &lane = parentOf(board, issue);
    const Label *goal = goalOf(board, issue);
    return {{"id", qs(issue.id)},
            {"ref", qs(refOf(issue.id))},
            {"title", qs(issue.title)},
            {"swimlane", qs(lane.title)},
            {"swimlaneId", qs(lane.id)},
            {"tags", QJsonArray::fromStringList(tagsOf(board, issue))},
            {"assignees", QJsonArray::fromStringList(assigneesOf(board, issue))},
            {"goal", goal ? qs(goal->name) : QJsonValue()}};
}

/// Every board that each issue has been on, which only the log remembers.
HashMap<std::string_view, QStringList> boardsVisited(const Call &call, const Node *only)
{
    const SharedView &shared = call.session().projection().shared();
    HashMap<std::string_view, QStringList> visited;
    for (const Event *event : shared.order().sequence()) {
        if (!event->spec().ranked || (only && event->subject != only->id) || !shared.hasApplied(*event))
            continue;
        if (const Node *lane = call.board().node(event->other); lane && lane->kind == NodeKind::Lane) {
            QStringList &boards = visited[event->subject];
            if (const QString id = qs(parentOf(call.board(), *lane).id); !boards.contains(id))
                boards << id;
        }
    }
    return visited;
}

QJsonObject fullRow(const Board &board, const Node &issue, const QStringList &boards)
{
    const auto timeOf = [](const Event *event) {
        return static_cast<qint64>(timeOfId(event->id).value_or(0));
    };
    const Label *goal = goalOf(board, issue);
    return {{"id", qs(issue.id)},
            {"ref", qs(refOf(issue.id))},
            {"title", qs(issue.title)},
            {"description", qs(issue.description)},
            {"createdAt", timeOf(issue.created)},
            {"enteredLaneAt", timeOf(issue.entered)},
            {"parentNodeId", qs(parentOf(board, issue).id)},
            {"isClosed", isClosed(board, issue)},
            {"boardIds", QJsonArray::fromStringList(boards)},
            {"readonly", issue.locked},
            {"tags", namedAll(board, issue, EntityKind::Tag)},
            {"assignees", namedAll(board, issue, EntityKind::Contributor)},
            {"goal", goal ? qs(goal->name) : QJsonValue()}};
}

void addConventions(const Board &board, const Node &lane, bool withBoard, QJsonObject &value)
{
    if (!lane.description.empty())
        value["laneDescription"] = qs(lane.description);
    if (withBoard && !parentOf(board, lane).description.empty())
        value["boardDescription"] = qs(parentOf(board, lane).description);
}

Reply listIssues(Call &call)
{
    const Board &board = call.board();
    const Args &args = call.args;
    const Node *owner = nullptr;
    const Node *lane = nullptr;
    if (args.has("boardId")) {
        DD_TRY(owner, call.node("boardId", NodeKind::Board));
    }
    if (args.has("swimlaneId")) {
        DD_TRY(lane, call.node("swimlaneId", NodeKind::Lane));
    }
    const auto hasLabel = [&](const Node &issue, const char *argument, EntityKind kind) {
        return !args.has(argument) ||
               std::ranges::any_of(labelsOn(board, issue, kind), [&](const Label *label) {
                   return label->live && sameIgnoringCase(label->name, trimmed(args.text(argument)));
               });
    };
    const QString query = args.value("query").toString().trimmed();
    const bool brief = args.value("brief").toBool(true);
    const auto visited = brief ? HashMap<std::string_view, QStringList>() : boardsVisited(call, nullptr);
    QJsonArray rows;
    for (const Node *issue : issuesInBoardOrder(board, args.flag("includeClosed"))) {
        const Node &home = parentOf(board, *issue);
        if ((owner && &parentOf(board, home) != owner) || (lane && &home != lane) ||
            !hasLabel(*issue, "tag", EntityKind::Tag) ||
            !hasLabel(*issue, "assignee", EntityKind::Contributor))
            continue;
        if (query.isEmpty() || qs(issue->title).contains(query, Qt::CaseInsensitive) ||
            qs(issue->description).contains(query, Qt::CaseInsensitive))
            rows << (brief ? briefRow(board, *issue) : fullRow(board, *issue, valueOr(visited, issue->id)));
    }
    return rows;
}

Result<const Node *> issueByPartOfRef(const Call &call)
{
    std::string part = upperCased(trimmed(call.args.text("idOrRef")));
    std::erase(part, '-');
    if (auto exact = call.nodeCalled(part, NodeKind::Issue); exact || part.empty() || part.size() >= 7)
        return exact;
    Nodes matches = issuesInBoardOrder(call.board(), true);
    std::erase_if(matches,
                  [&](const Node *issue) { return refOf(issue->id).find(part) == std::string::npos; });
    if (matches.size() == 1)
        return matches.front();
    QStringList refs;
    for (const Node *issue : matches)
        refs << qs(refOf(issue->id));
    return fail(ErrorCode::UnknownRef, matches.empty()
                                           ? "No issue matches " + qs(part)
                                           : "Several issues match: " + shortened(refs.join(", "), 600));
}

Reply getIssue(Call &call)
{
    constexpr std::size_t WholeComments = 3;
    DD_TRY(const Node *issue, issueByPartOfRef(call));
    QJsonObject value = fullRow(call.board(), *issue, valueOr(boardsVisited(call, issue), issue->id));
    if (const Label *goal = goalOf(call.board(), *issue))
        value["goal"] = named(*goal);
    addConventions(call.board(), parentOf(call.board(), *issue), false, value);
    const std::vector<Comment> thread = commentsOf(SharedReader(call.session()), *issue);
    QJsonArray comments;
    int cut = 0;
    for (std::size_t i = 0; i < thread.size(); ++i) {
        const QString &whole = thread[i].body;
        const bool older = i + WholeComments < thread.size() && !call.args.flag("allComments");
        const QString body = older ? shortened(whole.section(u'\n', 0, 2), 400) : whole;
        cut += body == whole ? 0 : 1;
        const Remark &comment = *call.board().comments.find(thread[i].id.toStdString());
        comments << QJsonObject{
            {"id", thread[i].id},
            {"author", thread[i].author},
            {"body", body},
            {"createdAt", static_cast<qint64>(timeOfId(comment.created->id).value_or(0))}};
    }
    value["comments"] = comments;
    if (cut > 0)
        value["olderComments"] =
            QStringLiteral("%1 older comments are shortened; allComments gives them whole").arg(cut);
    return value;
}

/// Runs one of the shared changes to an issue, and returns the issue afterwards.
Result<const Node *> carryOut(Call &call, Intent intent)
{
    DD_TRY(const WrittenIssue written, submit(call.session(), std::move(intent)));
    return call.nodeCalled(written.issueId.toStdString(), NodeKind::Issue);
}

Reply createIssue(Call &call)
{
    DD_TRY(const Node *lane, call.node("parentId", NodeKind::Lane));
    DD_CHECK(Planner::requireUnlocked(*lane));
    DD_TRY(const Node *issue, carryOut(call, NewIssue{.title = call.args.text("title"),
                                                      .body = call.args.optionalText("description"),
                                                      .lane = std::string(lane->id),
                                                      .tags = call.args.words("tagNames"),
                                                      .assignees = call.args.words("assigneeNames")}));
    const Board &board = call.board();
    QJsonObject value{{"id", qs(issue->id)},
                      {"title", qs(issue->title)},
                      {"parentId", qs(parentOf(board, *issue).id)},
                      {"tags", namedAll(board, *issue, EntityKind::Tag)},
                      {"assignees", namedAll(board, *issue, EntityKind::Contributor)}};
    addConventions(board, parentOf(board, *issue), true, value);
    return value;
}

Reply editTitle(Call &call)
{
    DD_TRY(const auto id, call.idOf("issueId", NodeKind::Issue));
    DD_TRY(const Node *issue, carryOut(call, EditIssue{.issue = id, .title = call.args.text("title")}));
    return QJsonObject{{"id", qs(issue->id)}, {"title", qs(issue->title)}};
}

Reply editDescription(Call &call)
{
    DD_TRY(const auto id, call.idOf("issueId", NodeKind::Issue));
    DD_TRY(const Node *issue, carryOut(call, EditIssue{.issue = id, .body = call.args.text("description")}));
    return QJsonObject{{"id", qs(issue->id)}, {"description", qs(issue->description)}};
}

Reply moveIssues(Call &call)
{
    DD_TRY(const Node *target, call.node("parentId", NodeKind::Lane));
    DD_CHECK(Planner::requireUnlocked(*target));
    DD_TRY(const auto position, call.position(NodeKind::Issue));
    const std::string laneId(target->id);
    bool changesBoard = false;
    const auto move = [&](const Node &issue) {
        changesBoard =
            changesBoard || parentOf(call.board(), issue).parent != call.board().node(laneId)->parent;
        return MoveIssue{std::string(issue.id), laneId, position};
    };
    DD_TRY(const auto moved, forEachIssue(call, move, {{"parentId", qs(laneId)}}));
    QJsonObject value = moved.toObject();
    addConventions(call.board(), *call.board().node(laneId), changesBoard, value);
    return value;
}

Reply closeIssues(Call &call)
{
    return forEachIssue(call, [](const Node &issue) { return CloseIssue{std::string(issue.id)}; });
}

Reply reopenIssue(Call &call)
{
    DD_TRY(const Node *closed, call.node("issueId", NodeKind::Issue));
    if (!isClosed(call.board(), *closed))
        return fail(ErrorCode::NotClosed, "The issue is not closed");
    if (const Node *lane = call.board().nodes.at(closed->laneBeforeClosing);
        !lane || !isVisible(call.board(), *lane))
        return fail(ErrorCode::NoLane, "The swimlane that it was in is gone; move it to another");
    DD_TRY(const Node *issue, carryOut(call, ReopenIssue{std::string(closed->id)}));
    return QJsonObject{{"id", qs(issue->id)}, {"parentId", qs(parentOf(call.board(), *issue).id)}};
}

} // namespace

EpiqTools issueTools()
{
    using enum Param::Type;
    return {
        {"epiq_issue_list",
         "List issues. Filters combine.",
         "",
         {may("includeClosed", Flag), may("boardId"), may("swimlaneId"), may("tag"), may("assignee"),
          may("query"), may("brief", Flag)},
         listIssues},
        {"epiq_issue_get",
         "One issue with its comments, by id, ref or part of a ref.",
         "",
         {need("idOrRef"), may("allComments", Flag)},
         getIssue},
        {"epiq_issue_create",
         "File an issue in the swimlane parentId.",
         "Created issue",
         {need("title"), need("parentId"), may("description"), may("tagNames", Words),
          may("assigneeNames", Words)},
         createIssue},
        {"epiq_issue_title_edit",
         "Retitle an issue.",
         "Edited title",
         {need("issueId"), need("title")},
         editTitle},
        {"epiq_issue_description_edit",
         "Replace an issue's Markdown description.",
         "Edited description",
         {need("issueId"), need("description")},
         editDescription},
        {"epiq_issue_move",
         "Move issues to the swimlane parentId.",
         "Moved",
         {may("issueId"), may("issueIds", Words), need("parentId"), may("position")},
         moveIssues},
        {"epiq_issue_close",
         "Close issues.",
         "Closed",
         {may("issueId"), may("issueIds", Words)},
         closeIssues},
        {"epiq_issue_reopen",
         "Return a closed issue to its swimlane.",
         "Reopened issue",
         {need("issueId")},
         reopenIssue},
    };
}

} // namespace dd::epiq

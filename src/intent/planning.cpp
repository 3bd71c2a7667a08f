#include "intent/planning.h"

#include "base/text.h"
#include "board/memory.h"
#include "board/structure.h"

#include <QStringList>

#include <deque>
#include <map>

namespace dd {

namespace {

Result<const Node *> resolve(const Planner &planner, std::string &ref)
{
    DD_TRY(const Node *issue, findIssue(planner.board(), ref));
    ref = issue->id;
    return issue;
}

/// An end in another project has been resolved already, by whoever can see that project.
Result<> resolveEnd(const Planner &planner, std::string &ref)
{
    if (!projectOf(ref))
        DD_CHECK(resolve(planner, ref));
    return {};
}

Result<> requireFewLabels(std::size_t count)
{
    if (count > MostLabelsAtCreation)
        return fail(ErrorCode::TooMany,
                    Msg::tr("A new issue takes at most %1 tags and %1 assignees.").arg(MostLabelsAtCreation));
    return {};
}

/// For a NewIssue or a NewNote whose lane is an id.
template <class New>
Result<> planCreation(Planner &planner, New &change)
{
    if (change.issue.empty())
        change.issue = planner.freshId();
    DD_CHECK(planner.create(Action::AddIssue, change.issue, change.title, change.lane));
    DD_CHECK(planner.describeNew(change.issue, Field::IssueDescription, change.body.value_or("")));
    for (const std::string &tag : change.tags)
        DD_CHECK(planner.tag(change.issue, tag));
    return {};
}

Result<> planChange(Planner &planner, NewIssue &change)
{
    const Board &board = planner.board();
    DD_CHECK(requireFewLabels(std::max(change.tags.size(), change.assignees.size())));
    const Result<const Node *> usual = planner.laneForNewIssues();
    DD_TRY(const Node *lane, change.lane.empty()
                                 ? usual
                                 : findLane(board, change.lane, usual ? &parentOf(board, **usual) : nullptr));
    change.lane = lane->id;
    if (!change.foundIn.empty())
        DD_CHECK(resolve(planner, change.foundIn));
    DD_CHECK(planCreation(planner, change));
    for (const std::string &assignee : change.assignees)
        DD_CHECK(planner.assign(change.issue, assignee));
    return {};
}

Result<> planChange(Planner &planner, NewNote &change)
{
    DD_CHECK(requireFewLabels(change.tags.size()));
    DD_TRY(change.lane, noteLane(planner));
    for (std::string &other : change.about)
        DD_CHECK(resolveEnd(planner, other));
    if (!change.supersedes.empty())
        DD_CHECK(resolveEnd(planner, change.supersedes));
    return planCreation(planner, change);
}

Result<> planChange(Planner &planner, AddComment &change)
{
    DD_TRY(const Node *issue, resolve(planner, change.issue));
    if (change.id.empty())
        change.id = planner.freshId();
    return planner.comment(*issue, change.id, change.text);
}

Result<> planChange(Planner &planner, EditIssue &change)
{
    DD_TRY(const Node *issue, resolve(planner, change.issue));
    if (!change.title && !change.body)
        return fail(ErrorCode::Usage, Msg::tr("Give a new title, body, priority, due date or estimate."));
    if (change.title)
        DD_CHECK(planner.rename(*issue, *change.title));
    return change.body ? planner.describe(*issue, *change.body) : Result<>();
}

Result<> planChange(Planner &planner, MoveIssue &change)
{
    DD_TRY(const Node *issue, resolve(planner, change.issue));
    const Board &board = planner.board();
    const Node *home = board.nodes.at(isClosed(board, *issue) ? issue->laneBeforeClosing : issue->parent);
    const auto lane = findLane(board, change.lane, home ? board.nodes.at(home->parent) : nullptr);
    if (!lane && namesClosedLane(change.lane))
        return planner.close(*issue);
    if (!lane)
        return tl::unexpected(lane.error());
    change.lane = (*lane)->id;
    if (!change.position.sibling.empty())
        DD_CHECK(resolve(planner, change.position.sibling));
    return planner.move(*issue, **lane, change.position);
}

Result<> planChange(Planner &planner, CloseIssue &change)
{
    DD_TRY(const Node *issue, resolve(planner, change.issue));
    return planner.close(*issue);
}

Result<> planChange(Planner &planner, ReopenIssue &change)
{
    DD_TRY(const Node *issue, resolve(planner, change.issue));
    return planner.reopen(*issue);
}

Result<> planChange(Planner &planner, TagIssue &change)
{
    DD_TRY(const Node *issue, resolve(planner, change.issue));
    if (change.remove)
        return planner.untag(*issue, change.name);
    DD_CHECK(planner.tag(issue->id, change.name));
    return {};
}

Result<> planChange(Planner &planner, AssignIssue &change)
{
    DD_TRY(const Node *issue, resolve(planner, change.issue));
    if (change.remove)
        return planner.unassign(*issue, change.name);
    DD_CHECK(planner.assign(issue->id, change.name));
    return {};
}

Result<> planChange(Planner &planner, LinkIssue &change)
{
    DD_CHECK(resolveEnd(planner, change.issue));
    DD_CHECK(resolveEnd(planner, change.target));
    if (change.target == change.issue)
        return fail(ErrorCode::SelfLink, Msg::tr("An issue cannot be linked to itself."));
    return {};
}

Result<> planChange(Planner &planner, SetGoal &change)
{
    DD_TRY(const Node *issue, resolve(planner, change.issue));
    if (change.name.empty() && !change.creates)
        return planIssueGoal(planner, *issue, {});
    const auto goal = findGoal(planner.board(), change.name);
    if (goal)
        return planIssueGoal(planner, *issue, (*goal)->id);
    if (!change.creates)
        return tl::unexpected(goal.error());
    DD_TRY(const std::string created, planGoal(planner, change.name));
    return planIssueGoal(planner, *issue, created);
}

Result<> planChange(Planner &planner, SetField &change)
{
    if (change.name == FieldName::Target) {
        DD_TRY(const Label *goal, findGoal(planner.board(), change.issue));
        change.issue = goal->id;
    } else {
        DD_CHECK(resolve(planner, change.issue));
    }
    DD_TRY(change.value, cleanFieldValue(change.name, change.value));
    return {};
}

Result<> planChange(Planner &planner, AddGoal &change)
{
    DD_TRY(change.target, cleanFieldValue(FieldName::Target, change.target));
    DD_TRY(change.issue, planGoal(planner, change.name, change.issue));
    return planGoalDescription(planner, {change.issue}, change.description);
}

Result<> planChange(Planner &planner, SendBack &change)
{
    DD_TRY(const Node *issue, resolve(planner, change.issue));
    const Node *theirs = planner.witness().node(issue->id);
    if (!isDone(planner.board(), *issue) && !(theirs && isDone(planner.witness(), *theirs)))
        return {};
    DD_TRY(const Node *lane, planner.laneForNewIssues());
    return planner.move(*issue, *lane);
}

Result<> planChange(Planner & /*unused*/, UnknownChange & /*unused*/)
{
    return fail(ErrorCode::UnknownDraft, Msg::tr("This draft was written by a newer Deaddrop."));
}

} // namespace

Result<> plan(Planner &planner, Intent &intent)
{
    return std::visit([&](auto &change) { return planChange(planner, change); }, intent);
}

bool namesClosedLane(std::string_view lane)
{
    return sameIgnoringCase(lane, "closed") || lane == ClosedLaneId;
}

QStringList unknownAssignees(const Board &board, const Intent &intent)
{
    std::span<const std::string> names;
    if (const auto *filed = std::get_if<NewIssue>(&intent))
        names = filed->assignees;
    else if (const auto *assigned = std::get_if<AssignIssue>(&intent); assigned && !assigned->remove)
        names = {&assigned->name, 1};
    QStringList unknown;
    for (const std::string &name : names) {
        if (!findLabel(board.contributors, oneLine(name)))
            unknown << qs(name);
    }
    return unknown;
}

} // namespace dd

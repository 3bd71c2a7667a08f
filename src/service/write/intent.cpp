#include "service/write/intent.h"

#include "base/text.h"
#include "board/memory.h"
#include "service/operation/operation.h"

#include <QJsonArray>

namespace dd {

namespace {

Result<> resolveIssue(const Board &board, std::string &ref)
{
    if (projectOf(ref))
        return {};
    DD_TRY(const Node *issue, findIssue(board, ref));
    ref = issue->id;
    return {};
}

Result<> planNewIssue(Planner &planner, Intent &intent)
{
    const Board &board = planner.board();
    if (std::max(intent.tags.size(), intent.assignees.size()) > MostLabelsAtCreation)
        return fail(ErrorCode::TooMany,
                    Msg::tr("A new issue takes at most %1 tags and %1 assignees.").arg(MostLabelsAtCreation));
    DD_TRY(const Node *lane, defaultLane(board));
    if (intent.verb == "remember") {
        DD_TRY(intent.lane, noteLane(planner));
    } else {
        if (!intent.lane.empty()) {
            DD_TRY(lane, findLane(board, intent.lane, &parentOf(board, *lane)));
        }
        intent.lane = lane->id;
    }
    for (std::string &other : intent.related)
        DD_CHECK(resolveIssue(board, other));
    if (!intent.target.empty())
        DD_CHECK(resolveIssue(board, intent.target));
    if (intent.issue.empty())
        intent.issue = planner.freshId();
    DD_CHECK(planner.create(Action::AddIssue, intent.issue, intent.title.value_or(""), intent.lane));
    DD_CHECK(planner.describeNew(intent.issue, Field::IssueDescription, intent.body.value_or("")));
    for (const auto &tag : intent.tags)
        DD_CHECK(planner.tag(intent.issue, tag));
    for (const auto &assignee : intent.assignees)
        DD_CHECK(planner.assign(intent.issue, assignee));
    return {};
}

Result<> planMove(Planner &planner, Intent &intent, const Node &issue)
{
    const Board &board = planner.board();
    const Node *home = board.nodes.at(isClosed(board, issue) ? issue.laneBeforeClosing : issue.parent);
    const auto lane = findLane(board, intent.lane, home ? board.nodes.at(home->parent) : nullptr);
    if (!lane && namesClosedLane(intent.lane))
        return planner.close(issue);
    if (!lane)
        return tl::unexpected(lane.error());
    intent.lane = (*lane)->id;
    if (intent.target.empty())
        return planner.move(issue, **lane);
    DD_TRY(const Node *next, findIssue(board, intent.target));
    intent.target = next->id;
    return planner.move(issue, **lane, {Position::Before, intent.target});
}

Result<> planEdit(Planner &planner, const Intent &intent, const Node &issue)
{
    if (!intent.title && !intent.body)
        return fail(ErrorCode::Usage, Msg::tr("Give a new title, a new body or both."));
    if (intent.title)
        DD_CHECK(planner.rename(issue, *intent.title));
    return intent.body ? planner.describe(issue, *intent.body) : Result<>();
}

QJsonArray jsonOfTexts(const std::vector<std::string> &texts)
{
    QJsonArray array;
    for (const auto &text : texts)
        array << qs(text);
    return array;
}

} // namespace

Result<> plan(Planner &planner, Intent &intent)
{
    const std::string &verb = intent.verb;
    if (verb == "new" || verb == "remember")
        return planNewIssue(planner, intent);
    if (verb == "link" || verb == "unlink") {
        DD_CHECK(resolveIssue(planner.board(), intent.issue));
        DD_CHECK(resolveIssue(planner.board(), intent.target));
        return intent.target != intent.issue
                   ? Result<>()
                   : fail(ErrorCode::SelfLink, Msg::tr("An issue cannot be linked to itself."));
    }
    DD_TRY(const Node *issue, findIssue(planner.board(), intent.issue));
    intent.issue = issue->id;
    if (verb == "comment") {
        if (intent.comment.empty())
            intent.comment = planner.freshId();
        return planner.comment(*issue, intent.comment, intent.body.value_or(""));
    }
    if (verb == "edit")
        return planEdit(planner, intent, *issue);
    if (verb == "move")
        return planMove(planner, intent, *issue);
    if (verb == "close" || verb == "reopen")
        return verb == "close" ? planner.close(*issue) : planner.reopen(*issue);
    if (verb == "untag" || verb == "unassign")
        return verb == "untag" ? planner.untag(*issue, intent.name) : planner.unassign(*issue, intent.name);
    if (verb == "tag" || verb == "assign") {
        DD_CHECK(verb == "tag" ? planner.tag(issue->id, intent.name)
                               : planner.assign(issue->id, intent.name));
        return {};
    }
    return fail(ErrorCode::UnknownDraft, Msg::tr("This draft was written by a newer Deaddrop."));
}

std::vector<Link> Intent::links() const
{
    if (verb == "link" || verb == "unlink")
        return {{issue, name, target, verb == "unlink", label}};
    std::vector<Link> links;
    links.reserve(related.size() + 1);
    for (const std::string &other : related)
        links.push_back({issue, "relates", other, false, label});
    if ((verb == "remember" || verb == "new") && !target.empty())
        links.push_back({issue, verb == "new" ? "discovered-from" : "supersedes", target, false, label});
    return links;
}

QJsonObject Intent::toJson() const
{
    QJsonObject json{{"verb", qs(verb)},
                     {"issue", qs(issue)},
                     {"lane", qs(lane)},
                     {"name", qs(name)},
                     {"target", qs(target)},
                     {"comment", qs(comment)},
                     {"tags", jsonOfTexts(tags)},
                     {"assignees", jsonOfTexts(assignees)},
                     {"related", jsonOfTexts(related)}};
    if (title)
        json["title"] = qs(*title);
    if (body)
        json["body"] = qs(*body);
    return json;
}

Intent Intent::fromJson(const QJsonObject &json)
{
    const Args fields(json);
    return {fields.text("verb"),         fields.text("issue"),   fields.optionalText("title"),
            fields.optionalText("body"), fields.text("lane"),    fields.text("name"),
            fields.text("target"),       fields.words("tags"),   fields.words("assignees"),
            fields.text("comment"),      fields.words("related")};
}

bool namesClosedLane(std::string_view lane)
{
    return sameIgnoringCase(lane, "closed") || lane == ClosedLaneId;
}

} // namespace dd

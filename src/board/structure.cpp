#include "board/structure.h"

#include "base/text.h"
#include "board/connections.h"
#include "log/media.h"

namespace dd {

namespace {

JsonWriter about(std::string_view id)
{
    return JsonWriter().text("id", id);
}

Result<std::string> freeGoalName(const Board &board, std::string_view name, const Label *self)
{
    DD_TRY(auto clean, cleanText(Field::Title, name));
    if (const Label *other = findLabel(board.goals, clean); other && other != self)
        return fail(ErrorCode::NameTaken, Msg::tr("There is a goal “%1” already.").arg(qs(other->name)));
    return clean;
}

const Label &witnessedGoal(const Planner &planner, const Label &goal)
{
    const Label *same = planner.witness().goals.find(goal.id);
    return same ? *same : goal;
}

} // namespace

Result<> planLaneRule(Planner &planner, const Node &lane, std::string_view rule, bool on)
{
    DD_CHECK(Planner::requireUnlocked(lane));
    const Node *theirs = planner.witness().node(lane.id);
    if (contains(lane.rules, rule) != on || (theirs && contains(theirs->rules, rule) != on))
        planner.add(on ? Action::AddLaneRule : Action::RemoveLaneRule, about(lane.id).text("rule", rule));
    return {};
}

Result<> planDeletion(Planner &planner, const Node &node)
{
    DD_CHECK(Planner::requireUnlocked(node));
    planner.add(Action::DeleteNode, about(node.id));
    return {};
}

void planTagRemoval(Planner &planner, const Label &tag)
{
    if (tag.live)
        planner.add(Action::TombstoneTag, about(tag.id));
}

Result<> planTagRestoration(Planner &planner, const Label &tag)
{
    if (tag.live)
        return {};
    if (findLabel(planner.board().tags, tag.name))
        return fail(ErrorCode::NameTaken, Msg::tr("Another tag is called “%1” now.").arg(qs(tag.name)));
    planner.add(Action::RestoreTag, about(tag.id).text("name", tag.name));
    return {};
}

Result<std::string> planGoal(Planner &planner, std::string_view name, std::string id)
{
    DD_TRY(const auto clean, freeGoalName(planner.board(), name, nullptr));
    if (id.empty())
        id = planner.freshId();
    planner.add(Action::CreateGoal, about(id).text("name", clean));
    return id;
}

Result<> planGoalRename(Planner &planner, const Label &goal, std::string_view name)
{
    DD_TRY(const auto clean, freeGoalName(planner.board(), name, &goal));
    if (clean != goal.name || clean != witnessedGoal(planner, goal).name)
        planner.add(Action::RenameGoal, about(goal.id).text("name", clean));
    return {};
}

Result<> planGoalDescription(Planner &planner, const Label &goal, std::string_view markdown)
{
    DD_TRY(const auto clean, cleanText(Field::BoardDescription, markdown));
    if (clean != goal.description || clean != witnessedGoal(planner, goal).description)
        planner.add(Action::EditGoalDescription, about(goal.id).text("md", clean));
    return {};
}

void planGoalRemoval(Planner &planner, const Label &goal)
{
    planner.add(Action::TombstoneGoal, about(goal.id));
}

Result<> planIssueGoal(Planner &planner, const Node &issue, std::string_view goal)
{
    DD_CHECK(Planner::requireUnlocked(issue));
    std::vector<std::string_view> handled{goal};
    for (const Board *board : {&planner.board(), &planner.witness()}) {
        const Node *there = board->node(issue.id);
        for (const Label *other :
             there ? labelsOn(*board, *there, EntityKind::Goal) : std::vector<const Label *>()) {
            if (!contains(handled, other->id))
                planner.add(Action::RemoveIssueGoal,
                            about(issue.id).text("goal", handled.emplace_back(other->id)));
        }
    }
    if (!goal.empty() && !planner.hasEverywhere(issue.id, EntityKind::Goal, goal))
        planner.add(Action::AddIssueGoal, about(issue.id).text("goal", goal));
    return {};
}

void planContributorRemoval(Planner &planner, const Label &contributor)
{
    if (contributor.live)
        planner.add(Action::TombstoneContributor, about(contributor.id));
}

void planContributorRestoration(Planner &planner, const Label &contributor)
{
    if (!contributor.live)
        planner.add(Action::RestoreContributor, about(contributor.id).text("name", contributor.named->text));
}

Result<std::string> planEmailLink(Planner &planner, std::string_view contributor, std::string_view address,
                                  bool linked)
{
    const auto normal = normalEmail(address);
    if (!normal)
        return fail(ErrorCode::BadEmail,
                    Msg::tr("“%1” is not an email address.").arg(shortened(qs(address), 80)));
    const auto &links = planner.board().emails;
    const auto link = std::ranges::find_if(links, [&](const EmailLink &l) {
        return l.live && l.contributor == contributor && l.address == *normal;
    });
    if (!linked && link == links.end())
        return fail(ErrorCode::UnknownLink, Msg::tr("That address is not linked to that contributor."));
    if (!linked && link->author != planner.actor().id && contributor != planner.actor().id)
        return fail(ErrorCode::NotAllowed,
                    Msg::tr("Only whoever made a link, or its subject, may remove it."));
    if (linked == (link == links.end()))
        planner.add(linked ? Action::LinkEmail : Action::UnlinkEmail,
                    JsonWriter().text("contributor", contributor).text("email", *normal));
    return *normal;
}

Result<> planCommentChange(Planner &planner, const Remark &comment,
                           const std::optional<std::string> &markdown)
{
    if (comment.created->line.source->actor != planner.actor().id)
        return fail(ErrorCode::NotAllowed, Msg::tr("Only its author may change a comment."));
    JsonWriter payload = about(comment.id).text("issue", comment.created->other);
    if (!markdown) {
        if (!comment.deleted)
            planner.add(Action::DeleteComment, payload);
        return {};
    }
    if (comment.deleted)
        return fail(ErrorCode::Deleted, Msg::tr("That comment has been deleted."));
    DD_TRY(const auto text, cleanText(Field::Comment, *markdown));
    if (text != comment.written->text)
        planner.add(Action::EditComment, payload.text("md", text));
    return {};
}

Result<std::string> planAttachment(Planner &planner, const Node &issue, std::string_view id,
                                   std::string_view name, std::string_view bytes, std::string_view author)
{
    DD_TRY(const auto clean, cleanText(Field::AttachmentName, name));
    if (bytes.size() > LargestAttachment)
        return fail(ErrorCode::TooLong, Msg::tr("An attachment may be at most 500 KiB."));
    const auto file = mediaNameOf(bytes);
    if (!file)
        return fail(ErrorCode::BadAttachment,
                    Msg::tr("An attachment must be a PNG, JPEG, GIF or WebP image that can be read."));
    const auto dot = file->find('.');
    planner.add(Action::AddAttachment, about(id)
                                           .text("issue", issue.id)
                                           .text("author", author.empty() ? planner.actor().id : author)
                                           .text("hash", file->substr(0, dot))
                                           .text("ext", file->substr(dot + 1))
                                           .text("name", clean)
                                           .number("bytes", std::ssize(bytes)));
    return *file;
}

} // namespace dd

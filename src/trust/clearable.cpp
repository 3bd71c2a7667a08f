#include "trust/clearable.h"

#include "base/text.h"
#include "board/limits.h"
#include "board/queries.h"
#include "log/ids.h"
#include "log/rank.h"

namespace dd {

namespace {

Field fieldOf(const Event &event)
{
    if (event.spec().textKey == "md")
        return event.spec().subject == EntityKind::Comment ? Field::Comment : Field::IssueDescription;
    switch (event.spec().subject) {
    case EntityKind::Tag: return Field::Tag;
    case EntityKind::Contributor: return Field::Name;
    case EntityKind::Attachment: return Field::AttachmentName;
    default: return Field::Title;
    }
}

bool hasPair(const Board &board, const Event &event)
{
    const Node *node = board.node(event.subject);
    if (!node)
        return false;
    if (event.other.empty())
        return contains(node->rules, event.text);
    return std::ranges::count(labelsOn(board, *node, event.spec().other), event.other, &Label::id) > 0;
}

} // namespace

bool isClearable(const Event &event)
{
    using enum Action;
    if (!event.readable() ||
        contains(std::array{InitWorkspace, AddWorkspace, AddField, LinkUser, LinkEmail, UnlinkEmail},
                 event.action))
        return false;
    const ActionSpec &spec = event.spec();
    if ((spec.creates && event.action != CreateContributor && !isUlid(event.subject)) ||
        (spec.ranked && !isRank(event.rankOrAuthor)))
        return false;
    if (event.action == Rebalance)
        return std::ranges::all_of(*event.extras, [](const auto &entry) { return isRank(entry.second); });
    constexpr std::size_t LongestUrl = 2048;
    const std::size_t limit = event.action == ConnectRepo ? LongestUrl : limitOf(fieldOf(event));
    return event.text.size() <= limit || utf16Length(event.text) <= limit;
}

bool wouldChange(const Board &cleared, const Board &shared, const Event &event)
{
    if (const Node *node = shared.node(event.node()); node && !isVisible(shared, *node)) {
        const Node *theirs = cleared.node(event.node());
        if (!theirs || !isVisible(cleared, *theirs))
            return false;
    }
    const bool isKnown = creationOf(cleared, event.spec().subject, event.subject) != nullptr;
    using enum Action;
    switch (event.action) {
    case AddIssueTag:
    case AddIssueGoal:
    case AddAssignee:
    case AddLaneRule: return !hasPair(cleared, event);
    case RemoveIssueTag:
    case RemoveIssueGoal:
    case RemoveAssignee:
    case RemoveLaneRule: return hasPair(cleared, event);
    case CreateContributor:
    case RenameContributor: return isKnown && cleared.contributors.find(event.subject)->name != event.text;
    // A tag or a contributor matters only once an issue has it, and comes along then.
    case CreateTag:
    // It only makes room, and the cleared board makes its own.
    case Rebalance: return false;
    case DeleteComment:
    case DeleteAttachment:
    case TombstoneTag:
    case TombstoneGoal:
    case TombstoneContributor: return isKnown;
    default: return !event.spec().creates || !isKnown;
    }
}

bool isPureStatusChange(const Board &cleared, const Event &event)
{
    if (event.action != Action::MoveNode && event.action != Action::CloseIssue)
        return event.action == Action::AddAssignee || event.action == Action::RemoveAssignee;
    const Node *lane = cleared.node(event.other);
    return lane && lane->kind == NodeKind::Lane && isVisible(cleared, *lane);
}

} // namespace dd

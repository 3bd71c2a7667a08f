#pragma once

#include <cstdint>
#include <string_view>

/// The kinds of change that an Epiq event can make, and which payload fields each kind has.
namespace dd {

/// Epiq's 44 actions, in the order of the table in action.cpp.
enum class Action : std::uint8_t {
    InitWorkspace,
    AddWorkspace,
    AddBoard,
    AddLane,
    AddIssue,
    AddField,
    EditTitle,
    EditDescription,
    MoveNode,
    CloseIssue,
    ReopenIssue,
    DeleteNode,
    LockNode,
    Rebalance,
    AddLaneRule,
    RemoveLaneRule,
    CreateTag,
    TombstoneTag,
    RestoreTag,
    AddIssueTag,
    RemoveIssueTag,
    CreateGoal,
    RenameGoal,
    EditGoalDescription,
    TombstoneGoal,
    AddIssueGoal,
    RemoveIssueGoal,
    CreateContributor,
    RenameContributor,
    TombstoneContributor,
    RestoreContributor,
    LinkUser,
    LinkEmail,
    UnlinkEmail,
    AddAssignee,
    RemoveAssignee,
    AddComment,
    EditComment,
    DeleteComment,
    AddAttachment,
    DeleteAttachment,
    ConnectRepo,
    EditRepo,
    DisconnectRepo,
    Unknown,
};

/// The kind of thing that an id names, which is also the table of the board in which to look it up.
enum class EntityKind : std::uint8_t { None, Node, Tag, Goal, Contributor, Comment, Attachment };

/// The property that an action overwrites on its subject. Of two events that set the same slot of the same
/// thing, only the later one matters. `Pair` is whether the subject has one particular tag, assignee or the
/// like, which is named by `Event::other`, or by `Event::text` for a lane's rule or an email address.
enum class Slot : std::uint8_t { None, Name, Body, Place, Pair };

/// Describes one action: its name in the log, and which payload keys fill an Event's `subject`, `text` and
/// `other`. An empty key means that the action has no such field.
struct ActionSpec {
    std::string_view name;
    std::string_view subjectKey;
    EntityKind subject = EntityKind::None;
    /// Whether the action creates its subject.
    bool creates = false;
    Slot slot = Slot::None;
    std::string_view textKey;
    std::string_view otherKey;
    EntityKind other = EntityKind::None;
    /// Whether the payload has a `rank`.
    bool ranked = false;
};

const ActionSpec &specOf(Action action);
/// The action with this name in the log, such as "add.issue"; or `Unknown`.
Action actionNamed(std::string_view name);

} // namespace dd

#pragma once

#include <cstdint>
#include <string_view>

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

/// The table in which an id is looked up.
enum class EntityKind : std::uint8_t { None, Node, Tag, Goal, Contributor, Comment, Attachment };

/// The part of its subject that an action sets outright, so that a later one makes it irrelevant.
/// `Pair` is the presence of `other` (or of `text`, for a rule) on the subject.
enum class Slot : std::uint8_t { None, Name, Body, Place, Pair };

/// Which payload keys fill an Event's fields, and what they mean. An empty key means no such field.
struct ActionSpec {
    std::string_view name;
    std::string_view subjectKey;
    EntityKind subject = EntityKind::None;
    bool creates = false;
    Slot slot = Slot::None;
    std::string_view textKey;
    std::string_view otherKey;
    EntityKind other = EntityKind::None;
    bool ranked = false;
};

const ActionSpec &specOf(Action action);
Action actionNamed(std::string_view name);

} // namespace dd

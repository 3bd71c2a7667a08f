#include "log/action.h"

#include <array>

namespace dd {

namespace {

using enum EntityKind;
constexpr bool New = true;
constexpr bool Old = false;
constexpr bool Ranked = true;

constexpr std::array<ActionSpec, static_cast<std::size_t>(Action::Unknown) + 1> ActionSpecs{{
    {"init.workspace", "id", Node, New, Slot::None, "name", "", None, Ranked},
    {"add.workspace", "id", Node, New, Slot::None, "name", "", None, Ranked},
    {"add.board", "id", Node, New, Slot::None, "name", "parent", Node, Ranked},
    {"add.swimlane", "id", Node, New, Slot::None, "name", "parent", Node, Ranked},
    {"add.issue", "id", Node, New, Slot::None, "name", "parent", Node, Ranked},
    {"add.field", "id", Node, New, Slot::None, "name", "parent", Node, Ranked},
    {"edit.title", "id", Node, Old, Slot::Name, "name"},
    {"edit.description", "id", Node, Old, Slot::Body, "md"},
    {"move.node", "id", Node, Old, Slot::Place, "", "parent", Node, Ranked},
    {"close.issue", "id", Node, Old, Slot::Place, "", "parent", Node, Ranked},
    {"reopen.issue", "id", Node, Old, Slot::Place, "", "parent", Node, Ranked},
    {"delete.node", "id", Node},
    {"lock.node", "id", Node},
    {"rebalance.children", "parent", Node},
    {"add.swimlane.rule", "id", Node, Old, Slot::Pair, "rule"},
    {"remove.swimlane.rule", "id", Node, Old, Slot::Pair, "rule"},

    {"create.tag", "id", Tag, New, Slot::Name, "name"},
    {"tombstone.tag", "id", Tag, Old, Slot::Name},
    {"restore.tag", "id", Tag, Old, Slot::Name, "name"},
    {"add.issue.tag", "id", Node, Old, Slot::Pair, "", "tag", Tag},
    {"remove.issue.tag", "id", Node, Old, Slot::Pair, "", "tag", Tag},

    {"create.goal", "id", Goal, New, Slot::None, "name"},
    {"rename.goal", "id", Goal, Old, Slot::Name, "name"},
    {"edit.goal.description", "id", Goal, Old, Slot::Body, "md"},
    {"tombstone.goal", "id", Goal},
    {"add.issue.goal", "id", Node, Old, Slot::Pair, "", "goal", Goal},
    {"remove.issue.goal", "id", Node, Old, Slot::Pair, "", "goal", Goal},

    {"create.contributor", "id", Contributor, New, Slot::Name, "name"},
    {"rename.contributor", "id", Contributor, Old, Slot::Name, "name"},
    {"tombstone.contributor", "id", Contributor, Old, Slot::Name},
    {"restore.contributor", "id", Contributor, Old, Slot::Name, "name"},
    {"link.contributor.user", "contributor", Contributor},
    {"link.contributor.email", "contributor", Contributor, Old, Slot::Pair, "email"},
    {"unlink.contributor.email", "contributor", Contributor, Old, Slot::Pair, "email"},
    {"add.issue.assignee", "id", Node, Old, Slot::Pair, "", "assignee", Contributor},
    {"remove.issue.assignee", "id", Node, Old, Slot::Pair, "", "assignee", Contributor},

    {"add.issue.comment", "id", Comment, New, Slot::Body, "md", "issue", Node},
    {"edit.issue.comment", "id", Comment, Old, Slot::Body, "md", "issue", Node},
    {"delete.issue.comment", "id", Comment, Old, Slot::Body, "", "issue", Node},
    {"add.issue.attachment", "id", Attachment, New, Slot::Body, "name", "issue", Node},
    {"delete.issue.attachment", "id", Attachment, Old, Slot::Body, "", "issue", Node},

    {"connect.repo", "", None, Old, Slot::None, "url"},
    {"edit.repo", "repo"},
    {"disconnect.repo", "repo"},

    {"unknown"},
}};

} // namespace

const ActionSpec &specOf(Action action)
{
    return ActionSpecs[static_cast<std::size_t>(action)];
}

Action actionNamed(std::string_view name)
{
    std::size_t i = 0;
    while (i + 1 < ActionSpecs.size() && ActionSpecs[i].name != name)
        ++i;
    return static_cast<Action>(i);
}

} // namespace dd

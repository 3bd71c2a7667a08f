#include "board/replay.h"

#include "base/text.h"
#include "board/connections.h"
#include "board/tree.h"

namespace dd {

namespace {

Node *existingNode(Board &board, std::string_view id)
{
    const Index index = board.nodes.indexOf(id);
    return index == NoIndex || board.nodes[index].kind == NodeKind::Missing ? nullptr : &board.nodes[index];
}

Node *unlockedNode(Board &board, std::string_view id, std::optional<NodeKind> kind = {})
{
    Node *node = existingNode(board, id);
    return node && !node->locked && node->kind == kind.value_or(node->kind) ? node : nullptr;
}

bool createNode(Board &board, const Event &event, NodeKind kind)
{
    if (event.subject == event.other || board.node(event.subject))
        return false;
    const Index index = board.nodes.intern(event.subject);
    if (kind != NodeKind::Workspace)
        reparent(board, index, board.nodes.intern(event.other));
    Node &node = board.nodes[index];
    node.kind = kind;
    node.title = event.text;
    node.rank = event.rankOrAuthor;
    node.locked = kind == NodeKind::Workspace;
    node.serial = board.nodesCreated++;
    node.created = node.titled = node.entered = node.placed = &event;
    return true;
}

bool moveNode(Board &board, const Event &event)
{
    Node *node = unlockedNode(board, event.subject);
    const Node *parent = board.node(event.other);
    if (!node || !parent || isWithin(board, *parent, *node))
        return false;
    const bool toClosed = event.other == ClosedLaneId;
    if (event.action != Action::MoveNode &&
        (node->kind != NodeKind::Issue || toClosed != (event.action == Action::CloseIssue) ||
         (!toClosed && !board.node(ClosedLaneId))))
        return false;
    if (const Index to = board.nodes.indexOf(*parent); to != node->parent) {
        if (toClosed)
            node->laneBeforeClosing = node->parent;
        node->entered = &event;
        reparent(board, board.nodes.indexOf(*node), to);
    }
    node->rank = event.rankOrAuthor;
    node->placed = &event;
    return true;
}

bool rebalance(Board &board, const Event &event, Coverage coverage)
{
    const Index parent = board.nodes.indexOf(event.subject);
    if (parent != NoIndex)
        board.nodes[parent].wasReranked = true;
    for (const auto &[id, rank] : *event.extras) {
        Node *node = existingNode(board, id);
        if (node && parent != NoIndex && node->parent == parent)
            node->rank = rank;
        else if (coverage == Coverage::Whole && !event.isAbridged)
            return false;
    }
    return true;
}

bool changeNode(Board &board, const Event &event)
{
    const bool isRule = event.spec().slot == Slot::Pair;
    Node *node = unlockedNode(board, event.subject, isRule ? std::optional(NodeKind::Lane) : std::nullopt);
    if (!node)
        return false;
    switch (event.action) {
    case Action::EditTitle:
        node->title = event.text;
        node->titled = &event;
        break;
    case Action::EditDescription:
        node->description = event.text;
        node->described = &event;
        break;
    case Action::DeleteNode: deleteSubtree(board, board.nodes.indexOf(*node)); break;
    case Action::AddLaneRule:
        if (!contains(node->rules, event.text))
            node->rules.push_back(event.text);
        break;
    default: std::erase(node->rules, event.text);
    }
    return true;
}

bool createLabel(Table<Label> &table, const Event &event)
{
    table[table.intern(event.subject)] = {
        .id = event.subject, .name = event.text, .created = &event, .named = &event};
    return true;
}

bool changeLabel(Table<Label> &table, const Event &event)
{
    const Index index = table.indexOf(event.subject);
    if (index == NoIndex)
        return false;
    Label &label = table[index];
    switch (event.action) {
    case Action::TombstoneContributor: label.name = "removed"; [[fallthrough]];
    case Action::TombstoneTag:
    case Action::TombstoneGoal: label.live = false; return true;
    case Action::RestoreTag:
    case Action::RestoreContributor: label.live = true; break;
    case Action::LinkUser:
        if (label.user.empty())
            label.user = event.line.source->actor;
        return label.user == event.line.source->actor;
    default: break;
    }
    if (!label.live)
        return false;
    if (event.action == Action::EditGoalDescription) {
        label.description = event.text;
        label.described = &event;
    } else {
        label.name = event.text;
        label.named = &event;
    }
    return true;
}

bool labelIssue(Board &board, const Event &event, const Table<Label> &table, std::vector<Index> Node::*list,
                bool add)
{
    Node *issue = unlockedNode(board, event.subject, NodeKind::Issue);
    const Index label = table.indexOf(event.other);
    if (!issue || label == NoIndex)
        return false;
    if (!add) {
        std::erase(issue->*list, label);
        return true;
    }
    if (!table[label].live && event.action != Action::AddAssignee)
        return false;
    if (contains(issue->*list, label))
        return event.action == Action::AddIssueGoal;
    (issue->*list).push_back(label);
    return true;
}

bool applyRemark(Board &board, const Event &event, Table<Remark> &table, std::vector<Index> Node::*list)
{
    Node *issue = existingNode(board, event.other);
    if (!issue || issue->kind != NodeKind::Issue)
        return false;
    const Index owner = board.nodes.indexOf(*issue);
    const bool creates = event.spec().creates;
    const Index index = creates ? table.intern(event.subject) : table.indexOf(event.subject);
    if (index == NoIndex || (!creates && table[index].issue != owner))
        return false;
    Remark &remark = table[index];
    if (remark.issue != owner) {
        if (remark.issue != NoIndex)
            std::erase(board.nodes[remark.issue].*list, index);
        (issue->*list).push_back(index);
        remark.issue = owner;
    }
    if (creates)
        remark.created = &event;
    remark.deleted = event.spec().textKey.empty();
    if (!remark.deleted)
        remark.written = &event;
    return true;
}

} // namespace

bool applyEvent(Board &board, const Event &event, Coverage coverage)
{
    if (!event.readable() || (board.root == NoIndex) != (event.action == Action::InitWorkspace))
        return false;
    using enum Action;
    switch (event.action) {
    case InitWorkspace:
        createNode(board, event, NodeKind::Workspace);
        board.root = board.nodes.indexOf(event.subject);
        return true;
    case AddWorkspace: return createNode(board, event, NodeKind::Workspace);
    case AddBoard: return createNode(board, event, NodeKind::Board);
    case AddLane: return createNode(board, event, NodeKind::Lane);
    case AddIssue: return createNode(board, event, NodeKind::Issue);
    case AddField: return createNode(board, event, NodeKind::Field);
    case EditTitle:
    case EditDescription:
    case DeleteNode:
    case AddLaneRule:
    case RemoveLaneRule: return changeNode(board, event);
    case MoveNode:
    case CloseIssue:
    case ReopenIssue: return moveNode(board, event);
    case LockNode: {
        Node *node = existingNode(board, event.subject);
        if (node)
            node->locked = true;
        return node != nullptr;
    }
    case Rebalance: return rebalance(board, event, coverage);

    case CreateTag: return createLabel(board.tags, event);
    case TombstoneTag:
    case RestoreTag: return changeLabel(board.tags, event);
    case AddIssueTag:
    case RemoveIssueTag:
        return labelIssue(board, event, board.tags, &Node::tags, event.action == AddIssueTag);

    case CreateGoal: return !board.goals.find(event.subject) && createLabel(board.goals, event);
    case RenameGoal:
    case EditGoalDescription:
    case TombstoneGoal: return changeLabel(board.goals, event);
    case AddIssueGoal:
    case RemoveIssueGoal:
        return labelIssue(board, event, board.goals, &Node::goals, event.action == AddIssueGoal);

    case CreateContributor: return createLabel(board.contributors, event);
    case RenameContributor:
    case TombstoneContributor:
    case RestoreContributor:
    case LinkUser: return changeLabel(board.contributors, event);
    case LinkEmail:
    case UnlinkEmail: return applyEmailEvent(board, event);
    case AddAssignee:
    case RemoveAssignee:
        return labelIssue(board, event, board.contributors, &Node::assignees, event.action == AddAssignee);

    case AddComment:
    case EditComment:
    case DeleteComment: return applyRemark(board, event, board.comments, &Node::comments);
    case AddAttachment:
    case DeleteAttachment: return applyRemark(board, event, board.attachments, &Node::attachments);

    case ConnectRepo:
    case EditRepo:
    case DisconnectRepo: return applyRepoEvent(board, event);
    case Unknown: break;
    }
    return false;
}

Board replay(const Events &sequence)
{
    Board board;
    for (const Event *event : sequence)
        applyEvent(board, *event);
    return board;
}

} // namespace dd

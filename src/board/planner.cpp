#include "board/planner.h"

#include "base/text.h"
#include "board/tree.h"
#include "log/rank.h"

namespace dd {

namespace {

JsonWriter withId(std::string_view id)
{
    return JsonWriter().text("id", id);
}

Field descriptionField(NodeKind kind)
{
    if (kind == NodeKind::Issue)
        return Field::IssueDescription;
    return kind == NodeKind::Lane ? Field::LaneDescription : Field::BoardDescription;
}

const Label *labelOn(const Board &board, std::string_view issue, EntityKind kind, std::string_view id)
{
    const Node *node = board.node(issue);
    for (const Label *label : node ? labelsOn(board, *node, kind) : std::vector<const Label *>()) {
        if (label->id == id)
            return label;
    }
    return nullptr;
}

} // namespace

Result<> Planner::requireUnlocked(const Node &node)
{
    if (node.locked)
        return fail(ErrorCode::Locked,
                    Msg::tr("“%1” is locked and cannot be changed.").arg(shortened(qs(node.title), 60)));
    return {};
}

const Node &Planner::witnessed(const Node &node) const
{
    const Node *same = m_witness->node(node.id);
    return same ? *same : node;
}

bool Planner::hasEverywhere(std::string_view issue, EntityKind kind, std::string_view label) const
{
    const Label *ours = labelOn(m_board, issue, kind, label);
    const Label *theirs = m_witness->node(issue) ? labelOn(*m_witness, issue, kind, label) : ours;
    return ours && theirs && ours->name == theirs->name;
}

bool Planner::isClosedOnWitness(const Node &issue) const
{
    return isClosed(m_witness->node(issue.id) ? *m_witness : m_board, witnessed(issue));
}

Result<const Node *> Planner::laneForNewIssues() const
{
    const auto theirs = defaultLane(*m_witness);
    const Node *same = theirs ? m_board.node((*theirs)->id) : nullptr;
    return same && same->kind == NodeKind::Lane && isVisible(m_board, *same) ? same : defaultLane(m_board);
}

void Planner::registerActor()
{
    if (std::exchange(m_registered, true))
        return;
    const Label *own = m_board.contributors.find(m_actor.id);
    if (!own)
        introduce(m_actor);
    else if (own->live && own->name != m_actor.name)
        m_writer.add(Action::RenameContributor, withId(m_actor.id).text("name", m_actor.name));
}

void Planner::introduce(const Actor &contributor)
{
    m_registered = m_registered || contributor.id == m_actor.id;
    add(Action::CreateContributor, withId(contributor.id).text("name", contributor.name));
    m_newContributors[lowerCased(contributor.name)] = contributor.id;
}

void Planner::add(Action action, const JsonWriter &payload)
{
    registerActor();
    m_writer.add(action, payload);
}

void Planner::startProject()
{
    const std::string workspace = freshId();
    const std::string first = freshId();
    const auto addNode = [this](Action action, std::string_view id, const char *title,
                                std::string_view parent) {
        add(action, withId(id)
                        .text("name", title)
                        .text("parent", parent)
                        .text("rank", rankIn(id, NodeKind::Lane, parent)));
    };
    m_writer.add(Action::InitWorkspace,
                 withId(workspace).text("name", "Workspace").text("rank", spreadRank(1, 1)));
    addNode(Action::AddBoard, first, "Default", workspace);
    for (const char *lane : {"Todo", "In progress", "Done"})
        addNode(Action::AddLane, freshId(), lane, first);
    addNode(Action::AddBoard, ClosedBoardId, "Closed", workspace);
    addNode(Action::AddLane, ClosedLaneId, "Closed", ClosedBoardId);
    add(Action::LockNode, withId(ClosedBoardId));
    add(Action::LockNode, withId(ClosedLaneId));
}

std::string Planner::rankIn(std::string_view id, NodeKind kind, std::string_view parent,
                            const Position &position)
{
    if (!m_ranker)
        m_ranker = std::make_shared<Ranker>(m_board);
    Ranker::Placing placing = m_ranker->place(id, kind, parent, position, m_seenOn);
    JsonWriter ranks;
    for (const RankedId &neighbour : placing.rebalanced)
        ranks.text(neighbour.id, neighbour.rank);
    if (!placing.rebalanced.empty())
        add(Action::Rebalance, JsonWriter().text("parent", parent).raw("ranks", ranks.str()));
    return std::move(placing.rank);
}

Result<> Planner::create(Action action, std::string_view id, std::string_view title, std::string_view parent,
                         const Position &position)
{
    DD_TRY(const auto name, cleanText(Field::Title, title));
    if (const Node *owner = m_board.node(parent); owner && action != Action::AddBoard)
        DD_CHECK(requireUnlocked(*owner));
    const std::string rank =
        rankIn(id, action == Action::AddIssue ? NodeKind::Issue : NodeKind::Lane, parent, position);
    add(action, withId(id).text("name", name).text("parent", parent).text("rank", rank));
    return {};
}

Result<> Planner::rename(const Node &node, std::string_view title)
{
    DD_CHECK(requireUnlocked(node));
    DD_TRY(const auto name, cleanText(Field::Title, title));
    if (name != node.title || name != witnessed(node).title)
        add(Action::EditTitle, withId(node.id).text("name", name));
    return {};
}

Result<> Planner::describe(const Node &node, std::string_view markdown)
{
    DD_CHECK(requireUnlocked(node));
    DD_TRY(const auto text, cleanText(descriptionField(node.kind), markdown));
    if (text != node.description || text != witnessed(node).description)
        add(Action::EditDescription, withId(node.id).text("md", text));
    return {};
}

Result<> Planner::describeNew(std::string_view id, Field field, std::string_view markdown)
{
    DD_TRY(const auto text, cleanText(field, markdown));
    if (!text.empty())
        add(Action::EditDescription, withId(id).text("md", text));
    return {};
}

Result<> Planner::move(const Node &node, const Node &parent, const Position &position)
{
    DD_CHECK(requireUnlocked(node));
    Action action = Action::MoveNode;
    if (node.kind == NodeKind::Issue && (isClosed(m_board, node) || parent.id == ClosedLaneId))
        action = parent.id == ClosedLaneId ? Action::CloseIssue : Action::ReopenIssue;
    const std::string rank = rankIn(node.id, node.kind, parent.id, position);
    add(action, withId(node.id).text("parent", parent.id).text("rank", rank));
    return {};
}

Result<> Planner::close(const Node &issue)
{
    const Node *closed = m_board.node(ClosedLaneId);
    if (!closed)
        return fail(ErrorCode::NoLane, Msg::tr("The project has no Closed lane."));
    return isClosed(m_board, issue) && isClosedOnWitness(issue) ? Result<>() : move(issue, *closed);
}

Result<> Planner::reopen(const Node &issue)
{
    if (!isClosed(m_board, issue))
        return isClosedOnWitness(issue) ? move(issue, parentOf(m_board, issue)) : Result<>();
    const Node *lane = m_board.nodes.at(issue.laneBeforeClosing);
    if (!lane || lane->kind != NodeKind::Lane || !isVisible(m_board, *lane)) {
        DD_TRY(lane, defaultLane(m_board));
    }
    return move(issue, *lane);
}

Result<> Planner::attach(Action action, std::string_view issue, std::string_view label)
{
    const Node *node = m_board.node(issue);
    if (node)
        DD_CHECK(requireUnlocked(*node));
    const EntityKind kind = specOf(action).other;
    std::string pair = std::string(issue).append(label);
    if (contains(m_attached, pair) || hasEverywhere(issue, kind, label))
        return {};
    m_attached.push_back(std::move(pair));
    const JsonWriter payload = withId(issue).text(specOf(action).otherKey, label);
    // Epiq skips the adding of what is there.
    if (labelOn(m_board, issue, kind, label))
        add(action == Action::AddIssueTag ? Action::RemoveIssueTag : Action::RemoveAssignee, payload);
    add(action, payload);
    return {};
}

Result<> Planner::detach(Action action, const Node &issue, std::string_view name)
{
    DD_CHECK(requireUnlocked(issue));
    std::vector<std::string_view> removed;
    for (const Board *board : {&m_board, m_witness}) {
        const Node *there = board->node(issue.id);
        for (const Label *label :
             there ? labelsOn(*board, *there, specOf(action).other) : std::vector<const Label *>()) {
            if ((label->id == name || sameIgnoringCase(label->name, name)) && !contains(removed, label->id))
                add(action, withId(issue.id).text(specOf(action).otherKey, removed.emplace_back(label->id)));
        }
    }
    return {};
}

Result<std::string> Planner::tag(std::string_view issue, std::string_view name)
{
    DD_TRY(const auto clean, cleanText(Field::Tag, name));
    const Label *known = findLabel(m_board.tags, clean);
    std::string id = known ? std::string(known->id) : valueOr(m_newTags, lowerCased(clean));
    if (id.empty()) {
        id = m_newTags[lowerCased(clean)] = freshId();
        add(Action::CreateTag, withId(id).text("name", clean));
    }
    DD_CHECK(attach(Action::AddIssueTag, issue, id));
    return id;
}

Result<std::string> Planner::assign(std::string_view issue, std::string_view name)
{
    DD_TRY(const auto clean, cleanText(Field::Name, name));
    std::string id = m_actor.id;
    if (!sameIgnoringCase(clean, m_actor.name) && clean != m_actor.id) {
        const Label *known = findLabel(m_board.contributors, clean);
        id = known ? std::string(known->id) : valueOr(m_newContributors, lowerCased(clean));
    }
    if (id.empty()) {
        // The derived id is the one that an agent of this name will write under.
        id = derivedActorId(clean);
        introduce({id, clean});
    }
    DD_CHECK(attach(Action::AddAssignee, issue, id));
    return id;
}

Result<> Planner::untag(const Node &issue, std::string_view name)
{
    return detach(Action::RemoveIssueTag, issue, name);
}

Result<> Planner::unassign(const Node &issue, std::string_view name)
{
    return detach(Action::RemoveAssignee, issue, name);
}

Result<> Planner::comment(const Node &issue, std::string_view id, std::string_view markdown)
{
    DD_TRY(const auto text, cleanText(Field::Comment, markdown));
    add(Action::AddComment, withId(id).text("issue", issue.id).text("author", m_actor.id).text("md", text));
    return {};
}

} // namespace dd

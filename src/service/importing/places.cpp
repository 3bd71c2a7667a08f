#include "service/importing/places.h"

#include "base/text.h"
#include "board/memory.h"
#include "board/tree.h"
#include "interchange/vocabulary.h"
#include "service/importing/wording.h"

namespace dd {

namespace {

std::string fitted(const QString &text, Field field)
{
    const bool isOneLine = field == Field::Title || field == Field::Tag || field == Field::Name;
    return shortened(isOneLine ? qs(oneLine(text.toStdString())) : text,
                     static_cast<qsizetype>(limitOf(field)))
        .toStdString();
}

bool hasSameRules(const Node &lane, const ForeignPlace &place)
{
    return std::ssize(lane.rules) == place.rules.size() &&
           std::ranges::all_of(lane.rules,
                               [&](std::string_view rule) { return place.rules.contains(qs(rule)); });
}

} // namespace

ImportPlaces::ImportPlaces(ImportPlan &plan, const Node &firstLane)
    : m_plan(plan), m_planner(plan.planner), m_board(parentOf(plan.board, firstLane)),
      m_lanes(lanesOf(plan.board, m_board)), m_firstLane(firstLane.id)
{
    if (plan.isReviewed)
        noteWhatWaits();
    std::erase_if(m_lanes, [this](const Node *lane) { return m_unapproved.contains(lane->id); });
}

void ImportPlaces::noteWhatWaits()
{
    using enum Action;
    const Projection &projection = m_plan.projection;
    for (const Event *event : projection.proposed().order().sequence()) {
        if (!contains(std::array{AddBoard, AddLane, EditTitle, AddLaneRule, RemoveLaneRule}, event->action) ||
            projection.cleared().hasAppliedEvent(*event) || !projection.proposed().hasApplied(*event))
            continue;
        const Node *place = m_plan.board.node(event->subject);
        const Node *known = projection.cleared().board().node(event->subject);
        if (!place || place->kind == NodeKind::Issue)
            continue;
        if (const ImportRun *review = projection.imports().reviewOf(event->digest()))
            m_waiting[place->id] = review->record->digest();
        else if (!known || known->title != place->title || known->rules != place->rules)
            m_unapproved.insert(place->id);
    }
}

void ImportPlaces::move(std::string_view id, std::string_view parent, const Position &position)
{
    const std::string rank = m_planner.rankIn(id, NodeKind::Lane, parent, position);
    m_planner.add(Action::MoveNode, JsonWriter().text("id", id).text("parent", parent).text("rank", rank));
}

std::string ImportPlaces::nodeFor(const ForeignPlace &place, NodeKind kind, const std::string &parent)
{
    const Board &board = m_plan.board;
    const std::string title = fitted(place.title.isEmpty() ? "?" : place.title, Field::Title);
    const std::string given = place.id.toStdString();
    const Node *node = board.node(given);
    node = node && node->kind == kind && !node->locked && isVisible(board, *node) ? node : nullptr;
    const Node *owner = board.node(parent);
    for (const Node *other : node || !owner            ? Nodes()
                             : kind == NodeKind::Board ? boardsOf(board)
                                                       : lanesOf(board, *owner)) {
        // A lane's rules say whether its issues are ready, so one with others will not do.
        if (!node && other->title == title && !other->locked && !m_unapproved.contains(other->id) &&
            !m_taken.contains(std::string(other->id)) &&
            (given.empty() || (m_isBlank && other->rules.empty()) || hasSameRules(*other, place)))
            node = other;
    }
    std::string id = node ? std::string(node->id)
                     : isUlid(given) && !board.nodes.find(given) && !m_taken.contains(given)
                         ? given
                         : m_planner.freshId();
    m_taken.insert(id);
    if (!node) {
        const std::string rank = m_planner.rankIn(id, NodeKind::Lane, parent);
        m_planner.add(
            kind == NodeKind::Board ? Action::AddBoard : Action::AddLane,
            JsonWriter().text("id", id).text("name", title).text("parent", parent).text("rank", rank));
    }
    if (!place.description.isEmpty() && (!node || !node->described))
        m_planner.add(Action::EditDescription,
                      JsonWriter().text("id", id).text(
                          "md", fitted(place.description, kind == NodeKind::Board ? Field::BoardDescription
                                                                                  : Field::LaneDescription)));
    for (const QString &rule : !node || (m_isBlank && node->rules.empty()) ? place.rules : QStringList())
        m_planner.add(Action::AddLaneRule,
                      JsonWriter().text("id", id).text("rule", fitted(rule, Field::Tag)));
    return id;
}

void ImportPlaces::takeShape(std::string_view parent, std::span<const std::string> ids)
{
    static const std::array<std::string_view, 4> starters{"Default", "Todo", "In progress", "Done"};
    const Board &board = m_plan.board;
    const Node *owner = m_isBlank ? board.node(parent) : nullptr;
    if (!owner)
        return;
    std::vector<std::string_view> kept;
    for (const Node *child : owner->kind == NodeKind::Board ? lanesOf(board, *owner) : boardsOf(board)) {
        if (contains(ids, child->id))
            kept.push_back(child->id);
        else if (contains(starters, child->title) && child->description.empty())
            m_planner.add(Action::DeleteNode, JsonWriter().text("id", child->id));
    }
    // New ones are at the end already.
    if (std::ranges::equal(kept, ids.first(kept.size())))
        return;
    for (const std::string &id : ids)
        move(id, parent);
}

void ImportPlaces::bring(const ForeignTracker &tracker)
{
    const Board &board = m_plan.board;
    const std::string root(board.nodes[board.root].id);
    m_isBlank = !tracker.boards.empty() && issuesInBoardOrder(board, true).empty();
    std::vector<std::string> boards;
    for (bool needsFirstLane = m_isBlank; const ForeignPlace &place : tracker.boards) {
        const std::string id = boards.emplace_back(nodeFor(place, NodeKind::Board, root));
        std::vector<std::string> lanes;
        for (const ForeignPlace &lane : place.lanes) {
            m_places[lane.id] = lanes.emplace_back(nodeFor(lane, NodeKind::Lane, id));
            if (place.title != qs(MemoryTitle) && std::exchange(needsFirstLane, false))
                m_firstLane = lanes.back();
        }
        takeShape(id, lanes);
    }
    takeShape(root, boards);
    for (const ForeignPlace &goal : tracker.goals) {
        const bool isNew = !findLabel(board.goals, fitted(goal.title, Field::Title));
        const std::string id = labelFor(EntityKind::Goal, goal.title);
        if (isNew && !id.empty() && !goal.description.isEmpty())
            m_planner.add(
                Action::EditGoalDescription,
                JsonWriter().text("id", id).text("md", fitted(goal.description, Field::IssueDescription)));
        if (const auto target = cleanFieldValue(FieldName::Target, goal.target.toStdString()).value_or("");
            isNew && !id.empty() && !target.empty())
            m_plan.records.push_back(IssueRecord::of(FieldValue{id, FieldName::Target, target}));
    }
    for (const QString &tag : tracker.tags)
        labelFor(EntityKind::Tag, tag);
}

const Node *ImportPlaces::laneNamed(const QString &status) const
{
    const QString words = plainStatus(status);
    const auto lane = std::ranges::find_if(m_lanes, [&](const Node *each) {
        return plainStatus(qs(each->title)) == (words == "started" ? "in progress" : words) &&
               !isDoneLane(m_plan.board, *each);
    });
    return lane == m_lanes.end() ? nullptr : *lane;
}

std::string ImportPlaces::backlog()
{
    if (const auto lane = std::ranges::find_if(m_lanes, [](const Node *each) { return isBacklog(*each); });
        lane != m_lanes.end())
        return std::string((*lane)->id);
    if (m_backlog.empty()) {
        const std::string owner(m_board.id);
        const bool isNameTaken = std::ranges::any_of(lanesOf(m_plan.board, m_board), [](const Node *lane) {
            return plainStatus(qs(lane->title)) == "backlog";
        });
        m_backlog = nodeFor(
            {qs(m_planner.freshId()), isNameTaken ? "Postponed" : "Backlog", {}, {}, {qs(BacklogRule)}},
            NodeKind::Lane, owner);
        // Only now, or a board that had its creation alone would take it for the lane of new issues.
        move(m_backlog, owner, {Position::Start});
    }
    return m_backlog;
}

std::string ImportPlaces::laneFor(const ForeignIssue &issue)
{
    std::string lane = chooseLane(issue);
    // Adopted apart from that import, the lane would lack its rules.
    if (const auto waiting = m_waiting.find(lane);
        waiting != m_waiting.end() && !contains(m_plan.joins, waiting->second))
        m_plan.joins.push_back(waiting->second);
    return lane;
}

std::string ImportPlaces::chooseLane(const ForeignIssue &issue)
{
    if (const auto known = m_places.constFind(issue.laneId);
        !issue.laneId.isEmpty() && known != m_places.cend())
        return *known;
    if (issue.board == qs(MemoryTitle) && m_notes.empty())
        m_notes = noteLane(m_planner).value_or(m_firstLane);
    if (issue.board == qs(MemoryTitle))
        return m_notes;
    if (issue.standing == Standing::Finished)
        return m_firstLane;
    if (!issue.board.isEmpty() && !issue.lane.isEmpty()) {
        const auto placeFor = [&](const QString &path, const QString &title, NodeKind kind,
                                  const std::string &parent) {
            if (!m_places.contains(path))
                m_places[path] = nodeFor({.title = title}, kind, parent);
            return m_places[path];
        };
        const std::string owner = placeFor(issue.board + u'\n', issue.board, NodeKind::Board,
                                           std::string(m_plan.board.nodes[m_plan.board.root].id));
        return placeFor(issue.board + u'\n' + issue.lane, issue.lane, NodeKind::Lane, owner);
    }
    const Node *lane = laneNamed(issue.status);
    if (issue.standing == Standing::Postponed)
        return lane && isBacklog(*lane) ? std::string(lane->id) : backlog();
    lane = !lane && issue.standing == Standing::Underway ? laneNamed("in progress") : lane;
    return lane ? std::string(lane->id) : m_firstLane;
}

QStringList ImportPlaces::tagsOf(const ForeignIssue &issue) const
{
    if (issue.standing == Standing::Finished || isPlainStatus(issue.status))
        return issue.tags;
    const Node *lane = laneNamed(issue.status);
    const bool isSaid = issue.standing == Standing::Postponed
                            ? plainStatus(issue.status) == "backlog" || (lane && isBacklog(*lane))
                            : lane != nullptr;
    return isSaid ? issue.tags : issue.tags + QStringList{plainStatus(issue.status)};
}

std::string ImportPlaces::labelFor(EntityKind kind, const QString &given)
{
    if (const auto known = m_labels.find({kind, given}); known != m_labels.end())
        return known->second;
    const Board &board = m_plan.board;
    const bool isTag = kind == EntityKind::Tag, isGoal = kind == EntityKind::Goal;
    const std::string name = fitted(given, isTag ? Field::Tag : isGoal ? Field::Title : Field::Name);
    std::string &id = m_labels[{kind, u'\n' + qs(lowerCased(name))}];
    if (id.empty() && !name.empty()) {
        const Label *present = findLabel(isTag    ? board.tags
                                         : isGoal ? board.goals
                                                  : board.contributors,
                                         name);
        // One who has been given another name here keeps it.
        present = present || isTag || isGoal ? present : board.contributors.find(derivedActorId(name));
        id = present           ? std::string(present->id)
             : isTag || isGoal ? m_planner.freshId()
                               : derivedActorId(name);
        if (!present)
            m_planner.add(isTag    ? Action::CreateTag
                          : isGoal ? Action::CreateGoal
                                   : Action::CreateContributor,
                          JsonWriter().text("id", id).text("name", name));
        else if (!isGoal && sameIgnoringCase(present->created->text, name) &&
                 !creationOf(m_plan.projection.cleared().board(), kind, id))
            m_plan.borrowed.push_back(present->created->digest());
    }
    return m_labels[{kind, given}] = id;
}

} // namespace dd

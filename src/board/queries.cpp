#include "board/queries.h"

#include "base/text.h"
#include "board/tree.h"
#include "log/ids.h"

#include <QStringList>

namespace dd {

namespace {

bool answersTo(const Node &node, std::string_view name)
{
    return node.id == name || sameIgnoringCase(node.title, name) || endsWithRef(node.id, upperCased(name));
}

QString titlesOf(const Nodes &nodes)
{
    QStringList titles;
    for (const Node *node : nodes)
        titles << qs(node->title);
    titles.removeDuplicates();
    return shortened(titles.join(", "), 300);
}

Nodes openLanes(const Board &board)
{
    Nodes all;
    for (const Node *owner : boardsOf(board))
        std::ranges::copy(lanesOf(board, *owner), std::back_inserter(all));
    std::erase_if(all, [](const Node *lane) { return lane->id == ClosedLaneId; });
    return all;
}

} // namespace

bool endsWithRef(std::string_view id, std::string_view upperRef)
{
    // Comparing one character first spares building the ref of every node.
    return !upperRef.empty() && (id.back() | 0x20) == (upperRef.back() | 0x20) && refOf(id) == upperRef;
}

Nodes boardsOf(const Board &board)
{
    return board.root == NoIndex ? Nodes() : childrenOf(board, board.nodes[board.root], NodeKind::Board);
}

Nodes lanesOf(const Board &board, const Node &owner)
{
    return childrenOf(board, owner, NodeKind::Lane);
}

Nodes issuesIn(const Board &board, const Node &lane)
{
    return childrenOf(board, lane, NodeKind::Issue);
}

Nodes lanesInBoardOrder(const Board &board, bool includeClosed)
{
    Nodes lanes = openLanes(board);
    if (const Node *closed = board.node(ClosedLaneId); includeClosed && closed && isVisible(board, *closed))
        lanes.push_back(closed);
    return lanes;
}

Nodes issuesInBoardOrder(const Board &board, bool includeClosed)
{
    Nodes issues;
    for (const Node *lane : lanesInBoardOrder(board, includeClosed))
        std::ranges::copy(issuesIn(board, *lane), std::back_inserter(issues));
    return issues;
}

Nodes openIssuesFor(const Board &board, Wants::Group group)
{
    if (!board.wants())
        return issuesInBoardOrder(board, false);
    auto lanes = board.wants()->lanes;
    Nodes issues = issuesInBoardOrder(board, false);
    board.wants()->lanes = std::move(lanes);
    board.want(group);
    return issues;
}

bool isVisible(const Board &board, const Node &node)
{
    const Node *at = &node;
    while (at->kind > NodeKind::Workspace) {
        const Node &parent = parentOf(board, *at);
        if (at->deleted || static_cast<int>(parent.kind) + 1 != static_cast<int>(at->kind))
            return false;
        at = &parent;
    }
    return board.nodes.indexOf(*at) == board.root;
}

const Node &parentOf(const Board &board, const Node &node)
{
    return board.nodes[node.parent];
}

bool isClosed(const Board &board, const Node &issue)
{
    return parentOf(board, issue).id == ClosedLaneId;
}

bool isDoneLane(const Board &board, const Node &lane)
{
    const auto hasRule = [](const Node *candidate) { return contains(candidate->rules, "done"); };
    if (lane.kind != NodeKind::Lane)
        return false;
    const std::string_view title = trimmed(lane.title);
    return hasRule(&lane) || (title.size() == 4 && upperCased(title) == "DONE" &&
                              std::ranges::none_of(lanesOf(board, parentOf(board, lane)), hasRule));
}

bool isBacklog(const Node &lane)
{
    return contains(lane.rules, BacklogRule);
}

bool isDone(const Board &board, const Node &issue)
{
    return isClosed(board, issue) || isDoneLane(board, parentOf(board, issue));
}

std::vector<const Label *> labelsOn(const Board &board, const Node &issue, EntityKind kind)
{
    const Table<Label> &table = kind == EntityKind::Tag    ? board.tags
                                : kind == EntityKind::Goal ? board.goals
                                                           : board.contributors;
    const auto &indices = kind == EntityKind::Tag    ? issue.tags
                          : kind == EntityKind::Goal ? issue.goals
                                                     : issue.assignees;
    std::vector<const Label *> labels;
    std::ranges::transform(indices, std::back_inserter(labels), [&](Index index) { return &table[index]; });
    return labels;
}

const Label *goalOf(const Board &board, const Node &issue)
{
    const auto live = std::ranges::find_if(issue.goals, [&](Index goal) { return board.goals[goal].live; });
    return live == issue.goals.end() ? nullptr : &board.goals[*live];
}

const Event *creationOf(const Board &board, EntityKind entity, std::string_view id)
{
    const auto createdIn = [id](const auto &table) {
        const auto *row = table.find(id);
        return row ? row->created : nullptr;
    };
    switch (entity) {
    case EntityKind::Node: return createdIn(board.nodes);
    case EntityKind::Tag: return createdIn(board.tags);
    case EntityKind::Goal: return createdIn(board.goals);
    case EntityKind::Contributor: return createdIn(board.contributors);
    case EntityKind::Comment: return createdIn(board.comments);
    case EntityKind::Attachment: return createdIn(board.attachments);
    case EntityKind::None: break;
    }
    return nullptr;
}

std::vector<Reference> missingReferences(const Board &board, const Event &event)
{
    const ActionSpec &spec = event.spec();
    std::vector<Reference> missing;
    if (spec.subject != EntityKind::None && !spec.creates && !creationOf(board, spec.subject, event.subject))
        missing.push_back({spec.subject, event.subject});
    if (spec.other != EntityKind::None && !creationOf(board, spec.other, event.other))
        missing.push_back({spec.other, event.other});
    return missing;
}

Result<const Node *> findIssue(const Board &board, std::string_view ref)
{
    const auto isIssue = [&](const Node &node) {
        return node.kind == NodeKind::Issue && isVisible(board, node);
    };
    const std::string upper = upperCased(trimmed(ref));
    for (const Node *exact : {board.node(ref), board.node(upper)}) {
        if (exact && isIssue(*exact))
            return exact;
    }
    // A draft's issue gets a new id when it is approved, and keeps only its ref.
    const std::string ending = isUlid(upper) && !board.node(upper) ? refOf(upper) : upper;
    Nodes matches;
    for (const Node *node : board.nodes.endingLike(ending)) {
        if (endsWithRef(node->id, ending) && isIssue(*node))
            matches.push_back(node);
    }
    const QString shown = shortened(qs(ref), 40);
    if (matches.empty()) {
        return fail(ErrorCode::UnknownRef, Msg::tr("No issue has the ref “%1”.").arg(shown),
                    Msg::tr("A ref is the seven characters shown beside an issue's title."));
    }
    if (matches.size() == 1)
        return matches.front();
    QStringList candidates;
    for (const Node *node : std::span(matches).first(std::min<std::size_t>(matches.size(), 10)))
        candidates << QStringLiteral("%1 (%2)").arg(qs(node->id), shortened(qs(node->title), 40));
    return fail(ErrorCode::AmbiguousRef,
                Msg::tr("The ref “%1” is ambiguous: several issues have it.").arg(shown),
                Msg::tr("Use a full id: %1.").arg(candidates.join(", ")));
}

Result<const Node *> findLane(const Board &board, std::string_view name, const Node *preferredBoard)
{
    name = trimmed(name);
    const Nodes lanes = openLanes(board);
    Nodes matches;
    std::ranges::copy_if(lanes, std::back_inserter(matches), [&](const Node *lane) {
        const std::string path = std::string(parentOf(board, *lane).title).append("/").append(lane->title);
        return answersTo(*lane, name) || sameIgnoringCase(path, name);
    });
    const auto elsewhere = [&](const Node *lane) { return &parentOf(board, *lane) != preferredBoard; };
    if (!std::ranges::all_of(matches, elsewhere))
        std::erase_if(matches, elsewhere);
    if (matches.size() == 1)
        return matches.front();
    const QString shown = shortened(qs(name), 60);
    if (matches.empty()) {
        return fail(ErrorCode::UnknownLane, Msg::tr("There is no lane “%1”.").arg(shown),
                    Msg::tr("The lanes are: %1.").arg(titlesOf(lanes)));
    }
    QStringList candidates;
    for (const Node *lane : matches)
        candidates << Msg::tr("%1 (on %2)").arg(qs(refOf(lane->id)), qs(parentOf(board, *lane).title));
    return fail(ErrorCode::AmbiguousLane, Msg::tr("Several lanes are called “%1”.").arg(shown),
                Msg::tr("Use a ref: %1.").arg(shortened(candidates.join(", "), 300)));
}

Result<const Node *> findBoard(const Board &board, std::string_view name)
{
    const Nodes boards = boardsOf(board);
    const auto found =
        std::ranges::find_if(boards, [&](const Node *b) { return answersTo(*b, trimmed(name)); });
    if (found != boards.end())
        return *found;
    return fail(ErrorCode::UnknownBoard, Msg::tr("There is no board “%1”.").arg(shortened(qs(name), 60)),
                Msg::tr("The boards are: %1.").arg(titlesOf(boards)));
}

Result<const Node *> chosenBoard(const Board &board, const std::optional<std::string> &name)
{
    if (name)
        return findBoard(board, *name);
    const Nodes lanes = openLanes(board);
    return lanes.empty() ? defaultLane(board) : &parentOf(board, *lanes.front());
}

Result<const Node *> defaultLane(const Board &board)
{
    const Nodes lanes = openLanes(board);
    if (lanes.empty())
        return fail(ErrorCode::NoLane, Msg::tr("The project has no lane to put an issue in."));
    const auto first = std::ranges::find_if(lanes, [&](const Node *lane) {
        return !isBacklog(*lane) && (lane == lanes.front() || !isDoneLane(board, *lane));
    });
    if (first == lanes.end())
        return fail(ErrorCode::NoLane, Msg::tr("Every lane for unfinished work is a backlog."),
                    Msg::tr("Name a lane, or make one of them an ordinary lane again."));
    return *first;
}

const Label *findLabel(const Table<Label> &table, std::string_view name)
{
    if (const Label *byId = table.find(name); byId && byId->live)
        return byId;
    const Label *similar = nullptr;
    for (const Label &label : table) {
        if (label.live && label.name == name)
            return &label;
        if (label.live && !similar && sameIgnoringCase(label.name, name))
            similar = &label;
    }
    return similar;
}

Result<const Label *> findGoal(const Board &board, std::string_view name)
{
    if (const Label *goal = findLabel(board.goals, oneLine(name)))
        return goal;
    return fail(ErrorCode::UnknownGoal, Msg::tr("No goal is called “%1”.").arg(shortened(qs(name), 60)),
                Remedy::ListGoals);
}

} // namespace dd

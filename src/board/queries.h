#pragma once

#include "base/result.h"
#include "board/state.h"

/// Read-only questions about a board: listing its parts in order, and finding them by name. An error's text
/// depends only on the board and the arguments, so it reveals nothing that is not on that board.
namespace dd {

using Nodes = std::vector<const Node *>;

inline constexpr std::string_view BacklogRule = "backlog";

/// Every board in order, Epiq's Closed board included.
Nodes boardsOf(const Board &board);
Nodes lanesOf(const Board &board, const Node &owner);
Nodes issuesIn(const Board &board, const Node &lane);
/// The issues, sorted by board, lane and rank. Closed ones come last, if included.
Nodes issuesInBoardOrder(const Board &board, bool includeClosed);
/// The open issues in that order, of which an excerpt need have only those of the group.
Nodes openIssuesFor(const Board &board, Wants::Group group);
Nodes lanesInBoardOrder(const Board &board, bool includeClosed);

/// Whether a node shows: neither it nor an ancestor is deleted, and it is nested properly under the root, as
/// an issue in a lane on a board.
bool isVisible(const Board &board, const Node &node);
bool isClosed(const Board &board, const Node &issue);
/// Whether a lane's issues count as finished: it has the rule "done", or it is titled "Done" and no lane on
/// its board has that rule.
bool isDoneLane(const Board &board, const Node &lane);
/// Whether a lane holds work that is not to be started yet. Epiq stores that rule, and ignores it.
bool isBacklog(const Node &lane);
/// Whether an issue is closed or in a done lane.
bool isDone(const Board &board, const Node &issue);
const Node &parentOf(const Board &board, const Node &node);
/// An issue's tags, goals or assignees, including those that have been deleted from the project.
std::vector<const Label *> labelsOn(const Board &board, const Node &issue, EntityKind kind);
/// The first of the issue's goals that is not deleted, or null.
const Label *goalOf(const Board &board, const Node &issue);

/// The line that created a thing, or null if the board does not have it.
const Event *creationOf(const Board &board, EntityKind entity, std::string_view id);

/// An id, with the kind of thing that it names.
struct Reference {
    EntityKind entity = EntityKind::None;
    std::string_view id;
};
/// The things that an event needs and that the board does not have.
std::vector<Reference> missingReferences(const Board &board, const Event &event);

/// Whether `upperRef` is the ref of `id`.
bool endsWithRef(std::string_view id, std::string_view upperRef);
/// Finds an issue by its full id, or by its ref in any case. Fails if none or several match.
Result<const Node *> findIssue(const Board &board, std::string_view ref);
/// Finds a lane by id, ref, title or "Board/Lane". Of lanes that share a title, it takes the one on
/// `preferredBoard`.
Result<const Node *> findLane(const Board &board, std::string_view name,
                              const Node *preferredBoard = nullptr);
Result<const Node *> findBoard(const Board &board, std::string_view name);
/// Finds the named board or, with no name, the first that has a lane.
Result<const Node *> chosenBoard(const Board &board, const std::optional<std::string> &name);
/// Where new issues go: the first lane that is no backlog.
Result<const Node *> defaultLane(const Board &board);
/// Finds an undeleted label by id or name, or returns null. An exact spelling beats one in another case.
const Label *findLabel(const Table<Label> &table, std::string_view name);

/// A live goal, by id or name.
Result<const Label *> findGoal(const Board &board, std::string_view name);

} // namespace dd

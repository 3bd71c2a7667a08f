#pragma once

#include "base/result.h"
#include "board/state.h"

/// Reading a board. An error's text depends only on the board and the arguments.
namespace dd {

using Nodes = std::vector<const Node *>;

/// Every board in order, Epiq's Closed board included.
Nodes boardsOf(const Board &board);
Nodes lanesOf(const Board &board, const Node &owner);
Nodes issuesIn(const Board &board, const Node &lane);
/// Issues by board, lane and rank; the closed ones last, if wanted.
Nodes issuesInBoardOrder(const Board &board, bool includeClosed);
Nodes lanesInBoardOrder(const Board &board, bool includeClosed);

/// Whether the node is undeleted and hangs from the root by way of a lane and a board, as its kind requires.
bool isVisible(const Board &board, const Node &node);
bool isClosed(const Board &board, const Node &issue);
bool isDoneLane(const Board &board, const Node &lane);
/// Closed, or in a done lane.
bool isDone(const Board &board, const Node &issue);
const Node &parentOf(const Board &board, const Node &node);
/// An issue's tags, goals or assignees, hidden ones included.
std::vector<const Label *> labelsOn(const Board &board, const Node &issue, EntityKind kind);
/// The first live goal in the issue's list.
const Label *goalOf(const Board &board, const Node &issue);

/// The line that created a thing, or null if the board does not have it.
const Event *creationOf(const Board &board, EntityKind entity, std::string_view id);

struct Reference {
    EntityKind entity = EntityKind::None;
    std::string_view id;
};
/// What an event names that the board does not have.
std::vector<Reference> missingReferences(const Board &board, const Event &event);

bool endsWithRef(std::string_view id, std::string_view upperRef);
/// By full id, or by ref in any case.
Result<const Node *> findIssue(const Board &board, std::string_view ref);
/// By id, ref, title or "Board/Lane". Of lanes that share a title, one on `preferredBoard` is taken.
Result<const Node *> findLane(const Board &board, std::string_view name,
                              const Node *preferredBoard = nullptr);
Result<const Node *> findBoard(const Board &board, std::string_view name);
/// With no name, the one that has the default lane.
Result<const Node *> chosenBoard(const Board &board, const std::optional<std::string> &name);
/// The first lane of the first board, where new issues go.
Result<const Node *> defaultLane(const Board &board);
/// The live label with this id or name; an exact spelling beats another case.
const Label *findLabel(const Table<Label> &table, std::string_view name);

/// A live goal, by id or name.
Result<const Label *> findGoal(const Board &board, std::string_view name);

} // namespace dd

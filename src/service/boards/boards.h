#pragma once

#include "service/session/session.h"

namespace dd {

/// Adding, changing and deleting boards and lanes. They are named by title, ref or id, and each use case
/// returns the id of the one that it dealt with.

struct NewBoard {
    std::string title, description;
    std::vector<std::string> lanes{"Todo", "In progress", "Done"};
    /// Epiq lets two have one title.
    bool mayShareTitle = false;
};

struct EditBoard {
    std::string board;
    std::optional<std::string> title, description;
};

Result<QString> newBoard(Session &session, const NewBoard &request);
Result<QString> editBoard(Session &session, const EditBoard &request);
/// It must hold no issues.
Result<QString> deleteBoard(Session &session, const std::string &board);

struct NewLane {
    std::string title, description;
    /// By default it goes last on the first board.
    std::optional<std::string> board, before;
    bool mayShareTitle = false;
};

struct EditLane {
    std::string lane;
    std::optional<std::string> title, description;
    /// Whether its issues count as done. Another lane that is done by its name alone stays so.
    std::optional<bool> done;
    /// Moves it before another lane of its board, or to the end.
    std::optional<std::string> before;
    bool last = false;
    std::optional<bool> backlog;
};

struct DeleteLane {
    std::string lane;
    /// Nothing can bring them back, so only Epiq's tools ask for this.
    bool withIssues = false;
};

Result<QString> newLane(Session &session, const NewLane &request);
Result<QString> editLane(Session &session, const EditLane &request);
Result<QString> moveLane(Session &session, const std::string &lane, const std::string &board,
                         const Position &position);
Result<QString> setLaneRule(Session &session, const std::string &lane, const std::string &rule, bool on);
Result<QString> deleteLane(Session &session, const DeleteLane &request);

} // namespace dd

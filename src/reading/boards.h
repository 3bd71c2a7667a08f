#pragma once

#include "reading/issues.h"
#include "reading/page.h"

namespace dd {

/// A board or a lane. Its description is the team's conventions for it.
struct Container {
    QString id, title, description;
    /// Of the description, or of the title if there is none.
    QString author;
    Trust trust = Trust::Unverified;

    bool operator==(const Container &) const = default;
};

struct LaneSummary : Container {
    /// Whether its issues count as done.
    bool done = false;
    /// Whether its issues are not to be started yet.
    bool backlog = false;

    bool operator==(const LaneSummary &) const = default;
};

struct BoardSummary : Container {
    std::vector<LaneSummary> lanes;
    /// Whether it is the board that holds closed issues.
    bool closed = false;
    bool holdsNotes = false;

    bool operator==(const BoardSummary &) const = default;
};

std::vector<BoardSummary> listBoards(const Reader &reader);

struct ShowBoard {
    /// By name, ref or id. With none, the first board.
    std::optional<std::string> board;
    QString query;
    /// The most cards in each lane.
    std::size_t limit = Page::Unlimited;

    bool operator==(const ShowBoard &) const = default;
};

struct LaneContent : LaneSummary {
    /// How many issues match, whatever the limit.
    int total = 0;
    std::vector<IssueCard> issues;

    bool operator==(const LaneContent &) const = default;
};

struct BoardContent : Container {
    std::vector<LaneContent> lanes;

    bool operator==(const BoardContent &) const = default;
};

/// Closed issues come latest first.
Result<BoardContent> showBoard(const Reader &reader, const ShowBoard &request);

} // namespace dd

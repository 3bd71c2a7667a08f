#pragma once

#include "board/planner.h"
#include "trust/issuerecords.h"

#include <QJsonObject>

namespace dd {

/// A change to one issue, before it has become events. The outbox stores these.
struct Intent {
    /// "new", "comment", "edit", "move", "close", "reopen", "tag", "untag", "assign", "unassign", "link",
    /// "unlink" or "remember".
    std::string verb;
    /// A ref or an id; for "new", filled in by planning.
    std::string issue;
    std::optional<std::string> title, body;
    /// The lane; the tag, assignee or kind of link; and the other issue of a move or a link.
    std::string lane, name, target;
    std::vector<std::string> tags, assignees;
    /// The new comment's id, filled in by planning.
    std::string comment;
    /// The issues that a note is about. Its `target` is the note that it supersedes; a new
    /// issue's is the one that it was found in.
    std::vector<std::string> related;
    /// What the writer called the other project, if a link leads to one. A draft never has it.
    std::string label;

    /// Its main words, for a list.
    std::string gist() const { return title.value_or(body.value_or(name)); }
    QJsonObject toJson() const;
    static Intent fromJson(const QJsonObject &json);
    /// The links of a planned intent, which are records rather than events.
    std::vector<Link> links() const;
};

/// Writes the intent's events, and replaces its refs and lane by ids so that it means the same later.
Result<> plan(Planner &planner, Intent &intent);

/// Whether a move to `lane` closes the issue, where no open lane has that name.
bool namesClosedLane(std::string_view lane);

} // namespace dd

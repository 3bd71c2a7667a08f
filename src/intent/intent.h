#pragma once

#include "board/fields.h"
#include "board/link.h"
#include "board/planner.h"
#include "intent/attention.h"

#include <functional>
#include <variant>

namespace dd {

/// An intent is one change to one issue, before it has become events and records. Everyone's writes to issues
/// are intents, and the gatekeeper's wait in the outbox in this form.
///
/// Issues, lanes and goals may be named as a user types them. Planning replaces those names by ids, and fills
/// in the ids of what is new, so that a planned intent means the same whenever it is carried out.

struct NewIssue {
    std::string issue;
    std::string title;
    std::optional<std::string> body;
    /// Empty for the first lane.
    std::string lane;
    std::vector<std::string> tags, assignees;
    /// The issue in whose work it was discovered, if any.
    std::string foundIn;
};

/// An issue on the Memory board.
struct NewNote {
    std::string issue;
    std::string title;
    std::optional<std::string> body;
    /// Filled in by planning.
    std::string lane;
    std::vector<std::string> tags;
    /// The issues that it is about, and the older note that it replaces, if any.
    std::vector<std::string> about;
    std::string supersedes;
    /// As in a Link, if one of those is in another project.
    std::string label;
};

struct AddComment {
    std::string issue;
    std::string text;
    Attention attention = Attention::None;
    /// The comment's own id.
    std::string id;
};

struct EditIssue {
    std::string issue;
    std::optional<std::string> title, body;
};

/// A move to "Closed" closes the issue, and a move from there reopens it.
struct MoveIssue {
    std::string issue;
    std::string lane;
    Position position;
};

struct CloseIssue {
    std::string issue;
};

struct ReopenIssue {
    std::string issue;
};

struct TagIssue {
    std::string issue;
    std::string name;
    bool remove = false;
};

struct AssignIssue {
    std::string issue;
    std::string name;
    bool remove = false;
};

struct LinkIssue {
    std::string issue, kind, target;
    bool remove = false;
    /// As in a Link.
    std::string label;
};

struct SetGoal {
    std::string issue;
    /// Empty takes the issue out of its goal.
    std::string name;
    /// Whether a goal that is not there is created, rather than being an error.
    bool creates = false;
};

/// `issue` is a goal if the field is its target date.
struct SetField {
    std::string issue;
    FieldName name = FieldName::Priority;
    /// Empty takes it away.
    std::string value;
};

/// Offers an order again, first to the agent that last held it. Only a person can sign that.
struct SendBack {
    std::string issue;
};

/// The one intent that is about no issue. It keeps the goal's id where the others keep their issue's.
struct AddGoal {
    std::string issue;
    std::string name, description, target;
};

/// A draft that a newer version wrote. It can be shown and rejected, but not carried out.
struct UnknownChange {
    std::string issue;
    std::string verb;
    std::vector<std::string> texts;
};

/// A new kind of change does not compile until it can be planned (planning.cpp), says what its approver is
/// shown (showntext.cpp), and can be stored as a draft (storedform.cpp).
using Intent =
    std::variant<NewIssue, NewNote, AddComment, EditIssue, MoveIssue, CloseIssue, ReopenIssue, TagIssue,
                 AssignIssue, LinkIssue, SetGoal, SetField, AddGoal, SendBack, UnknownChange>;
using Intents = std::vector<Intent>;

/// The issue that it changes or creates.
const std::string &subjectOf(const Intent &intent);
/// Its subject, and then the other issues that it names.
std::vector<std::string> issuesNamedBy(Intent intent);
bool createsIssue(const Intent &intent);

/// Stands for the id of an issue that is created earlier in the same write, in its NewIssue and wherever it
/// is named after that.
std::string placeholderFor(std::size_t number);
/// Plans each intent in turn with `planOne`, and replaces each placeholder as its issue gets an id.
Result<> planInTurn(std::span<Intent> intents, const std::function<Result<>(Intent &)> &planOne);
/// Gives what a draft creates new ids, since the time in an id is its author's choice. An issue keeps its
/// ref, which the author has been told. `fresh` is a new id.
void renewIds(Intent &intent, const std::string &fresh);

/// The links that a planned intent makes or removes, which are records rather than events.
std::vector<Link> linksOf(const Intent &intent);
/// The same for fields.
std::vector<FieldValue> fieldValuesOf(const Intent &intent);

/// The names in an intent that may be of another project's issues, and where that project's label goes.
struct LinkEnds {
    std::vector<std::string *> names;
    std::string *label = nullptr;
};
LinkEnds linkEndsOf(Intent &intent);
/// Fails if one of them has the form of another project's id, which nobody can type.
Result<> requireTypedEnds(Intent &intent);

} // namespace dd

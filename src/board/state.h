#pragma once

#include "board/table.h"
#include "log/event.h"

/// The state of a project's board, as replaying its events leaves it.
namespace dd {

/// The fixed ids of the board and the lane in which Epiq keeps closed issues.
inline constexpr std::string_view ClosedBoardId = "00JR3R8E00A1Z4X9FGP9DV0SM5";
inline constexpr std::string_view ClosedLaneId = "00KM6CZ900T7180RM46K0JAYNF";

/// A node's level in the tree. `Missing` is an id that has been named as a parent but never created.
enum class NodeKind : std::uint8_t { Missing, Workspace, Board, Lane, Issue, Field };

/// A workspace, board, lane, issue or field: one item in the project's tree. Its texts point into the log.
struct Node {
    std::string_view id, title, description, rank;
    NodeKind kind = NodeKind::Missing;
    bool deleted = false;
    bool locked = false;
    /// Whether its children have been given new ranks while they stayed where they were.
    bool wasReranked = false;
    /// The order of creation, which settles equal ranks.
    Index serial = 0;
    Index parent = NoIndex, firstChild = NoIndex, nextSibling = NoIndex, previousSibling = NoIndex;
    /// The lane that it was in when it was last closed.
    Index laneBeforeClosing = NoIndex;
    std::vector<Index> tags, assignees, goals, comments, attachments;
    /// A lane's rules, such as "done".
    std::vector<std::string_view> rules;
    /// The events that created it, set its title, set its description and put it under its present parent.
    /// They tell who wrote each value, and so how far to trust it.
    const Event *created = nullptr, *titled = nullptr, *described = nullptr, *entered = nullptr;
    /// The event that last put it in its place, under this parent or another.
    const Event *placed = nullptr;
};

/// A tag, a goal or a contributor.
struct Label {
    std::string_view id, name, description;
    /// False once it has been deleted from the project.
    bool live = true;
    /// For a contributor: the actor it is linked to.
    std::string_view user;
    const Event *created = nullptr, *named = nullptr, *described = nullptr;
};

/// A comment or an attachment. `written` holds its present text.
struct Remark {
    std::string_view id;
    Index issue = NoIndex;
    bool deleted = false;
    const Event *created = nullptr, *written = nullptr;
};

/// An email address tied to a contributor. `author` is the actor who tied it.
struct EmailLink {
    std::string address;
    std::string_view contributor, author;
    bool live = true;
};

/// A code repository that the board links for every member, with how much of it to fetch.
struct ConnectedRepo {
    std::string id;
    std::string_view url, branches = "default", since = "board", label;
    const Event *connected = nullptr;
};

/// Everything that replay yields: all of a project's boards, lanes, issues, labels and comments. It is a
/// plain value, so copy it to try events out.
struct Board {
    Table<Node> nodes;
    Table<Label> tags, goals, contributors;
    Table<Remark> comments, attachments;
    std::vector<EmailLink> emails;
    /// The repositories that are connected now, in the order of connection.
    std::vector<ConnectedRepo> repos;
    Index root = NoIndex;
    Index nodesCreated = 0;

    /// Null unless it is of an excerpt.
    Wants *wants() const { return nodes.wants; }
    void noteWantsIn(Wants *wants) { nodes.wants = comments.wants = attachments.wants = wants; }
    void want(Wants::Group group) const
    {
        if (wants())
            wants()->groups |= group;
    }

    /// Finds a node that has been created, even if it was deleted since. Null otherwise.
    const Node *node(std::string_view id) const
    {
        const Node *found = nodes.find(id);
        return found && found->kind != NodeKind::Missing ? found : nullptr;
    }
};

} // namespace dd

#pragma once

#include "board/table.h"
#include "log/event.h"

namespace dd {

inline constexpr std::string_view ClosedBoardId = "00JR3R8E00A1Z4X9FGP9DV0SM5";
inline constexpr std::string_view ClosedLaneId = "00KM6CZ900T7180RM46K0JAYNF";

/// `Missing` is an id that has only been named as a parent.
enum class NodeKind : std::uint8_t { Missing, Workspace, Board, Lane, Issue, Field };

/// Text points into the log. The Event pointers say which line a value came from, and so whose word it is.
struct Node {
    std::string_view id, title, description, rank;
    NodeKind kind = NodeKind::Missing;
    bool deleted = false;
    bool locked = false;
    /// The order of creation, which settles equal ranks.
    Index serial = 0;
    Index parent = NoIndex, firstChild = NoIndex, nextSibling = NoIndex, previousSibling = NoIndex;
    /// Where it was when it was last closed.
    Index laneBeforeClosing = NoIndex;
    std::vector<Index> tags, assignees, goals, comments, attachments;
    std::vector<std::string_view> rules;
    const Event *created = nullptr, *titled = nullptr, *described = nullptr, *entered = nullptr;
};

/// A tag, a goal or a contributor.
struct Label {
    std::string_view id, name, description;
    bool live = true;
    /// For a contributor: the actor it is linked to.
    std::string_view user;
    const Event *created = nullptr, *named = nullptr;
};

/// A comment or an attachment. `written` holds its present text.
struct Remark {
    std::string_view id;
    Index issue = NoIndex;
    bool deleted = false;
    const Event *created = nullptr, *written = nullptr;
};

struct EmailLink {
    std::string address;
    std::string_view contributor, author;
    bool live = true;
};

struct ConnectedRepo {
    std::string id;
    std::string_view url, branches = "default", since = "board", label;
    const Event *connected = nullptr;
};

/// Everything that replay yields. A value: copy it to try events out.
struct Board {
    Table<Node> nodes;
    Table<Label> tags, goals, contributors;
    Table<Remark> comments, attachments;
    std::vector<EmailLink> emails;
    /// The live ones, in the order they became live.
    std::vector<ConnectedRepo> repos;
    Index root = NoIndex;
    Index nodesCreated = 0;

    /// A node that has been created, even if deleted since.
    const Node *node(std::string_view id) const
    {
        const Node *found = nodes.find(id);
        return found && found->kind != NodeKind::Missing ? found : nullptr;
    }
};

} // namespace dd

#pragma once

#include <QJsonObject>
#include <QStringList>

#include <vector>

/// The graph of a project's issues, goals, notes, commits and repositories, as plain values.
namespace dd {

/// One card in the graph, with all that is shown on it.
struct GraphNode {
    /// A placeholder stands for an issue of a project that is out of reach.
    enum Kind : std::uint8_t { Issue, Note, Goal, Commit, Repository, Placeholder };

    QString id;
    Kind kind = Issue;
    QString repo, title;
    /// Its name as a person would type it: a ref, LABEL#REF, or the start of a commit's id.
    QString ref;
    QString lane, holder, claim;
    QStringList assignees;
    bool done = false, closed = false, blocked = false, ready = false;
    /// Whether it is this project's, and so can be opened and changed.
    bool ours = true;
    /// How many relays on it await a person, and how many of its children are folded into it.
    int waiting = 0, folded = 0;
    /// The result that its agent claims, such as "done" or "failed", and how many of its criteria that
    /// claims.
    QString result;
    int met = 0, criteria = 0;
    /// Whether it is an order of a plan that a person has let run.
    bool running = false;
    /// For a commit: whether the default branch has it.
    bool merged = false;

    bool isWork() const { return kind == Issue || kind == Placeholder; }
    bool operator==(const GraphNode &) const = default;
};

/// A directed edge. `from` and `to` are indices into `Graph::nodes`.
struct GraphEdge {
    /// The six kinds of link, in the order of `LinkKinds`, and then the edges that are derived from
    /// text, goals and commits.
    enum Kind : std::uint8_t {
        Blocks,
        ParentOf,
        Relates,
        Duplicates,
        DiscoveredFrom,
        Supersedes,
        Mentions,
        MemberOf,
        Implements,
        Holds
    };

    std::size_t from = 0, to = 0;
    Kind kind = Blocks;

    bool isLink() const { return kind <= Supersedes; }
    bool operator==(const GraphEdge &) const = default;
};

/// Nodes and the edges between them. It points to nothing else, so it may be passed between threads. It may
/// have cycles, but no edge from a node to itself.
struct Graph {
    std::vector<GraphNode> nodes;
    std::vector<GraphEdge> edges;

    /// Finds a node by id, or by ref or title in any case. Returns `nodes.size()` if there is none.
    std::size_t find(const QString &name) const;
    bool operator==(const Graph &) const = default;
};

const char *nameOf(GraphNode::Kind kind);
const char *nameOf(GraphEdge::Kind kind);
QJsonObject nodeJson(const GraphNode &node);
QJsonObject graphJson(const Graph &graph);

/// How an edge is drawn, so that kinds differ by more than colour.
struct EdgeStyle {
    enum Stroke : std::uint8_t { Solid, Dashed, Dotted };
    enum Head : std::uint8_t { None, Arrow, OpenArrow, Diamond, Circle, Bar };

    Stroke stroke;
    Head head;
};
EdgeStyle styleOf(GraphEdge::Kind kind);

} // namespace dd

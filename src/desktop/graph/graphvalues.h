#pragma once

#include "desktop/binding/values.h"
#include "graph/graph.h"

/// The nodes and edges of a graph, and the facts about it, as QML reads them.
namespace dd {

struct NodeValue : GraphNode {
    Q_GADGET
    QML_VALUE_TYPE(graphNode)
    /// Empty for no node.
    Q_PROPERTY(QString id MEMBER id CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(bool opensInPanel READ opensInPanel CONSTANT)
    Q_PROPERTY(bool isFolded READ isFolded CONSTANT)
    Q_PROPERTY(bool canFold READ canFold CONSTANT)

public:
    /// Whether children of it are on show. It is only worked out for the chosen node.
    bool isParent = false;

    /// As LinkIssue takes it.
    const QString &name() const { return ours ? id : ref; }
    bool isLinkable() const { return !id.isEmpty() && (kind == Issue || kind == Note); }
    bool opensInPanel() const { return !id.isEmpty() && ours && kind != Goal; }
    bool isFolded() const { return folded > 0; }
    bool canFold() const { return isParent || isFolded(); }

    bool operator==(const NodeValue &) const = default;
};

struct EdgeValue {
    Q_GADGET
    QML_VALUE_TYPE(graphEdge)
    /// Its name, or empty for no edge.
    Q_PROPERTY(QString kind READ kindName CONSTANT)
    Q_PROPERTY(dd::NodeValue from MEMBER from CONSTANT)
    Q_PROPERTY(dd::NodeValue to MEMBER to CONSTANT)

public:
    NodeValue from, to;
    std::optional<GraphEdge::Kind> kind;

    QString kindName() const { return kind ? QString(nameOf(*kind)) : QString(); }
    bool isLink() const { return kind && GraphEdge{.kind = *kind}.isLink(); }

    bool operator==(const EdgeValue &) const = default;
};

/// A row in the lists of ready work, blockers and loops.
struct GraphAnswer {
    Q_GADGET
    QML_VALUE_TYPE(graphAnswer)
    Q_PROPERTY(dd::NodeValue node MEMBER node CONSTANT)
    /// How much a blocker holds up, or how long a loop is. It is 0 for ready work.
    Q_PROPERTY(int count MEMBER count CONSTANT)

public:
    NodeValue node;
    int count = 0;

    bool operator==(const GraphAnswer &) const = default;
};

/// A repository's colour in the legend.
struct RepoSwatch {
    Q_GADGET
    QML_VALUE_TYPE(repoSwatch)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    /// In degrees.
    Q_PROPERTY(int hue MEMBER hue CONSTANT)

public:
    QString title;
    int hue = 0;

    bool operator==(const RepoSwatch &) const = default;
};

/// Facts for the legend, the filters and the lists of answers. They are about the unfiltered graph, except
/// for `shown`, `edgeKinds` and `hasNoLinks`.
struct GraphSummary {
    Q_GADGET
    QML_VALUE_TYPE(graphSummary)
    /// The first few of each.
    Q_PROPERTY(QList<dd::GraphAnswer> ready MEMBER ready CONSTANT)
    Q_PROPERTY(QList<dd::GraphAnswer> blockers MEMBER blockers CONSTANT)
    Q_PROPERTY(QList<dd::GraphAnswer> cycles MEMBER cycles CONSTANT)
    Q_PROPERTY(int readyCount MEMBER readyCount CONSTANT)
    Q_PROPERTY(QList<QString> repos MEMBER repos CONSTANT)
    Q_PROPERTY(QList<dd::Choice> goals MEMBER goals CONSTANT)
    Q_PROPERTY(QList<QString> agents MEMBER agents CONSTANT)
    Q_PROPERTY(QList<dd::RepoSwatch> swatches MEMBER swatches CONSTANT)
    /// Each is a GraphEdge::Kind.
    Q_PROPERTY(QList<int> edgeKinds MEMBER edgeKinds CONSTANT)
    Q_PROPERTY(int shown MEMBER shown CONSTANT)
    Q_PROPERTY(int total MEMBER total CONSTANT)
    /// How many orders the running plans have, and how many of those are done or said to be.
    Q_PROPERTY(int running MEMBER running CONSTANT)
    Q_PROPERTY(int runningDone MEMBER runningDone CONSTANT)
    /// Whether unlinked issues are on show only because there would otherwise be nothing.
    Q_PROPERTY(bool hasNoLinks MEMBER hasNoLinks CONSTANT)

public:
    QList<GraphAnswer> ready, blockers, cycles;
    QStringList repos, agents;
    QList<Choice> goals;
    QList<RepoSwatch> swatches;
    QList<int> edgeKinds;
    int readyCount = 0, shown = 0, total = 0, running = 0, runningDone = 0;
    bool hasNoLinks = false;

    bool operator==(const GraphSummary &) const = default;
};

} // namespace dd

#include "service/insight/projectgraph.h"

#include "base/text.h"
#include "reading/graphbuilder.h"
#include "service/gate/inbox.h"
#include "service/review/commitbook.h"
#include "service/session/outbox.h"
#include "service/write/coverage.h"
#include "trust/relays.h"

#include <QHash>
#include <QSet>

#include <set>

namespace dd {

namespace {

/// Adds to a graph of issues.
class GraphExtender
{
public:
    GraphExtender(Session &session, Graph &graph) : m_session(session), m_graph(graph)
    {
        for (std::size_t place = 0; place < graph.nodes.size(); ++place) {
            const GraphNode &node = graph.nodes[place];
            m_ids.insert(node.id);
            if (node.ours && node.kind != GraphNode::Goal)
                m_issues.insert(node.id, place);
        }
    }

    void addCommits()
    {
        std::map<QString, std::size_t> repos;
        for (const CodeCommit &entry : CommitBook::of(m_session).all()) {
            if (entry.issues.empty())
                continue;
            const IndexedCommit &commit = *entry.commit;
            const QString &label = entry.source->label;
            const auto [repo, isNew] = repos.try_emplace(label, m_graph.nodes.size());
            if (isNew)
                add({.id = "repository:" + label,
                     .kind = GraphNode::Repository,
                     .repo = label,
                     .title = label,
                     .ours = false});
            const std::size_t node = add({.id = qs(commit.sha),
                                          .kind = GraphNode::Commit,
                                          .repo = label,
                                          .title = qs(commit.subject),
                                          .ref = qs(commit.sha.substr(0, 8)),
                                          .lane = entry.merged ? Msg::tr("merged") : qs(commit.branch),
                                          .assignees = {qs(commit.author)},
                                          .ours = false,
                                          .merged = entry.merged});
            m_graph.edges.push_back({repo->second, node, GraphEdge::Holds});
            QSet<std::size_t> implemented;
            for (const Node *issue : entry.issues) {
                if (const auto place = m_issues.constFind(qs(issue->id));
                    place != m_issues.cend() && !implemented.contains(*place))
                    m_graph.edges.push_back({node, *implemented.insert(*place), GraphEdge::Implements});
            }
        }
    }

    void markRunningPlans()
    {
        const ClearedOrders &orders = m_session.projection().cleared().orders();
        std::set<const Mandate *> mandates;
        const std::vector<std::string> running = runningOrders(m_session);
        for (const std::string &id : running)
            mandates.insert(orders.of(id).mandate);
        // Those that have been accepted count towards its progress.
        for (const Mandate *mandate : mandates) {
            for (const std::string &id : mandate->issues) {
                if (const auto place = m_issues.constFind(qs(id)); place != m_issues.cend())
                    m_graph.nodes[*place].running = m_graph.nodes[*place].done || contains(running, id);
            }
        }
    }

    void countRelays()
    {
        const auto count = [&](std::string_view issue) {
            if (const auto place = m_issues.constFind(qs(issue)); place != m_issues.cend())
                ++m_graph.nodes[*place].waiting;
        };
        for (const InboundRelay &relay : inboundRelays(m_session)) {
            if (relay.urgent && relay.results.empty() && !relay.import)
                count(relay.issue);
            for (const InboundRelay &part : relay.parts) {
                if (part.urgent)
                    count(part.issue);
            }
            for (const Piece &result : relay.urgent ? relay.results : std::vector<Piece>())
                count(result.issue);
        }
        for (const Draft &draft : readDrafts(m_session, WhichDrafts::Waiting)) {
            if (const auto issue =
                    findIssue(m_session.projection().shared().board(), subjectOf(draft.intent)))
                count((*issue)->id);
        }
    }

private:
    std::size_t add(GraphNode node)
    {
        // Whoever can push chooses the ids of issues, and may choose a commit's.
        if (m_ids.contains(node.id))
            node.id.prepend(node.repo + u'#');
        m_ids.insert(node.id);
        m_graph.nodes.push_back(std::move(node));
        return m_graph.nodes.size() - 1;
    }

    Session &m_session;
    Graph &m_graph;
    QSet<QString> m_ids;
    QHash<QString, std::size_t> m_issues;
};

} // namespace

Graph buildProjectGraph(const SharedReader &reader)
{
    Graph graph = buildGraph(reader);
    if (!reader.moment()) {
        GraphExtender extender(reader.session(), graph);
        extender.addCommits();
        extender.countRelays();
        extender.markRunningPlans();
    }
    return graph;
}

} // namespace dd

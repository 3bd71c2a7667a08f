#include "reading/graphbuilder.h"

#include "base/text.h"
#include "board/criteria.h"
#include "board/memory.h"
#include "board/mentions.h"
#include "log/ids.h"
#include "reading/readiness.h"
#include "reading/terms.h"

#include <set>

namespace dd {

namespace {

class GraphBuilder
{
public:
    explicit GraphBuilder(const Reader &reader) : m_reader(reader) {}

    Graph whole()
    {
        const CrossLinks &cross = m_reader.crossLinks();
        std::vector<std::pair<QString, const Board *>> boards{{{}, &m_reader.board()}};
        for (const CrossLinks::Project &linked : cross.projects())
            boards.emplace_back(linked.label, linked.board.get());
        std::vector<LinkEnd> issues;
        for (const auto &[label, board] : boards) {
            for (const Node *issue : issuesInBoardOrder(*board, true)) {
                const LinkEnd &end =
                    issues.emplace_back(LinkEnd{std::string(issue->id), label, board, issue});
                // An ambiguous ref mentions nothing.
                const auto [entry, isNew] =
                    m_byRef.try_emplace(label.toStdString() + '#' + refOf(issue->id), nodeFor(end));
                entry.value() = isNew ? entry->second : Nowhere;
            }
        }
        for (const LinkEnd &end : issues) {
            addGoal(end);
            if (end.label.isEmpty())
                addOwnLinks(*end.issue);
        }
        for (const CrossLink &link : cross.all())
            addCrossLink(link);
        for (const LinkEnd &end : issues)
            addMentions(end);

        return std::move(m_graph);
    }

    Graph around(const Node &issue)
    {
        addGoal(own(issue));
        addOwnLinks(issue);
        for (const CrossLink *link : m_reader.crossLinks().of(issue))
            addCrossLink(*link);
        return std::move(m_graph);
    }

private:
    static constexpr std::size_t Nowhere = std::numeric_limits<std::size_t>::max();

    LinkEnd own(const Node &issue) const { return {std::string(issue.id), {}, &m_reader.board(), &issue}; }

    std::size_t add(GraphNode node)
    {
        // Another project may reuse an id of ours, by accident or not.
        if (m_ids.contains(node.id))
            node.id.prepend(node.repo + u'#');
        m_ids.insert(node.id);
        m_graph.nodes.push_back(std::move(node));
        return m_graph.nodes.size() - 1;
    }

    std::size_t nodeFor(const LinkEnd &end)
    {
        if (!end.issue) {
            const auto [entry, isNew] = m_byName.try_emplace(end.id, m_graph.nodes.size());
            return isNew ? add({.id = qs(issueOf(end.id)),
                                .kind = GraphNode::Placeholder,
                                .repo = end.label,
                                .title = Msg::tr("Out of reach"),
                                .ref = end.ref(),
                                .ours = false})
                         : entry->second;
        }
        const auto [entry, isNew] = m_byEntity.try_emplace(end.issue, m_graph.nodes.size());
        if (!isNew)
            return entry->second;
        const Board &board = *end.board;
        const Node &issue = *end.issue;
        GraphNode node{m_reader.idOf(issue.id),
                       isNote(board, issue) ? GraphNode::Note : GraphNode::Issue,
                       end.label.isEmpty() ? WorkflowLabel : end.label,
                       qs(issue.title),
                       end.ref(),
                       qs(parentOf(board, issue).title)};
        node.ours = end.label.isEmpty();
        node.done = isDone(board, issue);
        node.closed = isClosed(board, issue);
        for (const Index contributor : issue.assignees)
            node.assignees << qs(board.contributors[contributor].name);
        if (node.ours && !node.done) {
            node.blocked = isBlocked(m_reader, issue);
            node.ready = isReady(m_reader, issue);
            if (const auto progress = m_reader.progressOf(issue); progress && progress->isResult()) {
                node.result = nameOf(progress->state);
                node.met = static_cast<int>(progress->met.size());
                const Node *order = orderOf(m_reader, issue);
                node.criteria = static_cast<int>(criteriaIn((order ? *order : issue).description).size());
            }
            if (const Holding holding = m_reader.holdingOf(issue); holding.claim != ClaimState::None) {
                node.holder = holding.holder;
                node.claim = holding.claim == ClaimState::Stale ? "stale" : "held";
            }
        }
        return add(std::move(node));
    }

    void connect(std::size_t from, std::size_t to, GraphEdge::Kind kind)
    {
        // A mention adds nothing where the two are linked anyway.
        const bool isNewPair = m_pairs.insert(std::minmax(from, to)).second;
        if (from != to && (isNewPair || kind != GraphEdge::Mentions) &&
            m_edges.emplace(from, to, kind).second)
            m_graph.edges.push_back({from, to, kind});
    }

    static GraphEdge::Kind kindNamed(std::string_view name)
    {
        return static_cast<GraphEdge::Kind>(std::ranges::find(LinkKinds, name) - LinkKinds.begin());
    }

    void addOwnLinks(const Node &issue)
    {
        for (const Link *link : m_reader.linksOf(issue)) {
            const std::size_t from = nodeFor(own(*m_reader.board().node(link->from)));
            connect(from, nodeFor(own(*m_reader.board().node(link->to))), kindNamed(link->kind));
        }
    }

    void addCrossLink(const CrossLink &link)
    {
        const std::size_t from = nodeFor(link.from);
        const std::size_t to = nodeFor(link.to);
        connect(from, to, kindNamed(link.kind));
        if (link.kind == "blocks" && !link.from.isDone() && !link.to.isDone())
            m_graph.nodes[to].blocked = true;
    }

    void addGoal(const LinkEnd &end)
    {
        const std::size_t member = nodeFor(end);
        const Label *goal = goalOf(*end.board, *end.issue);
        if (!goal)
            return;
        const auto [entry, isNew] = m_byEntity.try_emplace(goal, m_graph.nodes.size());
        if (isNew)
            add({.id = m_reader.idOf(goal->id),
                 .kind = GraphNode::Goal,
                 .repo = m_graph.nodes[member].repo,
                 .title = qs(goal->name),
                 .done = true,
                 .closed = true,
                 .ours = end.label.isEmpty()});
        GraphNode &node = m_graph.nodes[entry->second];
        node.done = node.done && m_graph.nodes[member].done;
        node.closed = node.closed && m_graph.nodes[member].closed;
        connect(member, entry->second, GraphEdge::MemberOf);
    }

    void addMentions(const LinkEnd &end)
    {
        const std::function<void(const Mention &)> note = [&](const Mention &mention) {
            const std::string label = mention.label.empty()            ? end.label.toStdString()
                                      : mention.label == WorkflowLabel ? ""
                                                                       : std::string(mention.label);
            if (const std::size_t other = valueOr(m_byRef, label + '#' + std::string(mention.ref), Nowhere);
                other != Nowhere)
                connect(nodeFor(end), other, GraphEdge::Mentions);
        };
        forEachMention(end.issue->title, note);
        forEachMention(end.issue->description, note);
        for (const Index index : end.issue->comments) {
            if (const Remark &comment = end.board->comments[index]; !comment.deleted)
                forEachMention(comment.written->text, note);
        }
    }

    const Reader &m_reader;
    Graph m_graph;
    std::unordered_map<const void *, std::size_t> m_byEntity;
    std::map<std::string, std::size_t> m_byName;
    HashMap<std::string, std::size_t> m_byRef;
    QSet<QString> m_ids;
    std::set<std::pair<std::size_t, std::size_t>> m_pairs;
    std::set<std::tuple<std::size_t, std::size_t, GraphEdge::Kind>> m_edges;
};

} // namespace

Graph buildGraph(const Reader &reader)
{
    return GraphBuilder(reader).whole();
}

Graph buildNeighbourhood(const Reader &reader, const Node &issue)
{
    return GraphBuilder(reader).around(issue);
}

} // namespace dd

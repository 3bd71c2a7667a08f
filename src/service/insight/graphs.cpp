#include "base/text.h"
#include "graph/answers.h"
#include "graph/exports.h"
#include "graph/narrowing.h"
#include "service/insight/projectgraph.h"
#include "service/operation/catalogue.h"

#include <QJsonArray>

namespace dd {

namespace {

Reply showGraph(Session &session, const Args &args)
{
    GraphFilter filter{args.value("repo").toString(),
                       args.value("goal").toString(),
                       args.value("agent").toString(),
                       args.value("state").toString(),
                       args.value("focus").toString(),
                       static_cast<int>(std::min<std::int64_t>(args.number("hops", 2), 1000)),
                       args.value("without").toVariant().toStringList()};
    filter.finished = !args.flag("open");
    filter.unlinked = !args.flag("linked");
    DD_TRY(const Graph graph, narrowed(buildGraph(SharedReader(session)), filter));
    const std::string format = args.text("format");
    if (format == "svg") {
        DD_TRY(const auto layout, layOutGraph(graph, session.options().job));
        return QJsonObject{{"format", "svg"}, {"text", graphAsSvg(graph, layout)}};
    }
    if (format == "dot" || format == "mermaid")
        return QJsonObject{{"format", qs(format)},
                           {"text", format == "dot" ? graphAsDot(graph) : graphAsMermaid(graph)}};
    return graphJson(graph);
}

Result<std::size_t> nodeNamed(const Graph &graph, const QString &name)
{
    if (const std::size_t node = graph.find(name); node < graph.nodes.size())
        return node;
    return fail(ErrorCode::UnknownRef,
                Msg::tr("No issue, and no goal with issues, is called “%1”.").arg(shortened(name, 60)));
}

QJsonArray nodesJson(const Graph &graph, std::span<const std::size_t> nodes)
{
    QJsonArray rows;
    for (const std::size_t node : nodes)
        rows << nodeJson(graph.nodes[node]);
    return rows;
}

Reply showCriticalPath(Session &session, const Args &args)
{
    const Graph graph = buildGraph(SharedReader(session));
    std::optional<std::size_t> target;
    if (args.has("to")) {
        DD_TRY(target, nodeNamed(graph, args.value("to").toString()));
    }
    return nodesJson(graph, Page(args).of(criticalPath(graph, target)));
}

Reply showImpact(Session &session, const Args &args)
{
    const Graph graph = buildGraph(SharedReader(session));
    DD_TRY(const auto node, nodeNamed(graph, args.value("ref").toString()));
    return nodesJson(graph, Page(args).of(heldUpBy(graph, node)));
}

Reply listBlockers(Session &session, const Args &args)
{
    const Graph graph = buildGraph(SharedReader(session));
    const std::vector<Blocker> blockers = worstBlockers(graph);
    QJsonArray rows;
    for (const Page page(args); const Blocker &blocker : page.of(blockers)) {
        QJsonObject row = nodeJson(graph.nodes[blocker.node]);
        row["holdsUp"] = static_cast<qint64>(blocker.holdsUp);
        rows << row;
    }
    return rows;
}

Reply listCycles(Session &session, const Args &args)
{
    const Graph graph = buildGraph(SharedReader(session));
    const std::vector<Cycle> cycles = cyclesOf(graph);
    QJsonArray rows;
    for (const Page page(args); const Cycle &cycle : page.of(cycles))
        rows << QJsonObject{{"kind", nameOf(cycle.kind)}, {"nodes", nodesJson(graph, cycle.nodes)}};
    return rows;
}

} // namespace

Operations graphOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"graph",
         "Show issues, goals, notes and commits with all that joins them, across linked projects",
         Access::Everyone,
         {{"format", Word, Option, "Export it instead", "json|dot|mermaid|svg"},
          {"focus", Issue, Option, "Only what is near this issue"},
          {"hops", Number, Option, "How near (default: 2)"},
          {"open", Flag, Option, "Leave out finished work"},
          {"linked", Flag, Option, "Leave out what has no edge"},
          {"repo", Word, Option, "Only this repository's"},
          {"goal", Word, Option, "Only this goal's issues and their neighbours"},
          {"agent", Word, Option, "Only what this agent holds or is assigned"},
          {"state", Word, Option, "Only work in this state", "ready|blocked|claimed|waiting|done"},
          {"without", Words, Option, "A kind of node or edge to leave out, such as commit or mentions"}},
         showGraph},
        {"critical-path",
         "List the longest chain of unfinished work, first step first",
         Access::Everyone,
         {{"to", Issue, Positional, "The goal or the issue that it must end in"}, LimitParam, OffsetParam},
         showCriticalPath},
        {"impact",
         "List all the unfinished work that an issue blocks, directly or not",
         Access::Everyone,
         {IssueParam, LimitParam, OffsetParam},
         showImpact},
        {"blockers",
         "List the blockers at the head of each chain, those that hold up most first",
         Access::Everyone,
         {LimitParam, OffsetParam},
         listBlockers},
        {"cycles",
         "List the loops of blocks, parent-of and supersedes",
         Access::Everyone,
         {LimitParam, OffsetParam},
         listCycles},
    };
}

} // namespace dd

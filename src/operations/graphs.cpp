#include "graph/exports.h"
#include "graph/narrowing.h"
#include "graph/questions.h"
#include "operations/groups.h"
#include "operations/json.h"
#include "reading/graphbuilder.h"
#include "service/insight/projectgraph.h"

namespace dd {

static QJsonObject toJson(const GraphNode &node)
{
    return nodeJson(node);
}

static QJsonObject toJson(const RankedBlocker &blocker)
{
    QJsonObject json = nodeJson(blocker.node);
    json["holdsUp"] = blocker.holdsUp;
    return json;
}

static QJsonObject toJson(const Loop &loop)
{
    return {{"kind", nameOf(loop.kind)}, {"nodes", toJson(loop.nodes)}};
}

namespace {

using GraphQuestion = Reply (*)(const Graph &, const Args &, const Job &);

/// Asks it of the graph that the caller may see.
template <GraphQuestion Ask>
Handler onGraph()
{
    return {[](Gatekeeper &gatekeeper, const Args &args) {
                return Ask(buildGraph(gatekeeper.reader()), args, gatekeeper.job());
            },
            [](Session &session, const Args &args) {
                return Ask(buildProjectGraph(SharedReader(session)), args, session.options().job);
            }};
}

Reply runShowGraph(const Graph &whole, const Args &args, const Job &job)
{
    const GraphFilter filter{.repo = args.string("repo"),
                             .goal = args.string("goal"),
                             .agent = args.string("agent"),
                             .state = args.string("state"),
                             .focus = args.string("focus"),
                             .hops = static_cast<int>(std::min<std::int64_t>(args.number("hops", 2), 1000)),
                             .without = args.strings("without"),
                             .finished = !args.flag("open"),
                             .unlinked = !args.flag("linked")};
    DD_TRY(const Graph graph, narrowed(whole, filter));
    const QString format = args.string("format");
    if (format == "svg") {
        DD_TRY(const auto layout, layOutGraph(graph, job));
        return QJsonObject{{"format", format}, {"text", graphAsSvg(graph, layout)}};
    }
    if (format == "dot" || format == "mermaid")
        return QJsonObject{{"format", format},
                           {"text", format == "dot" ? graphAsDot(graph) : graphAsMermaid(graph)}};
    return graphJson(graph);
}

Reply runShowCriticalPath(const Graph &graph, const Args &args, const Job & /*unused*/)
{
    DD_TRY(const GraphNodes path, criticalPathTo(graph, args.optionalString("to")));
    return toJson(args.page().of(path));
}

Reply runShowImpact(const Graph &graph, const Args &args, const Job & /*unused*/)
{
    DD_TRY(const GraphNodes heldUp, impactOf(graph, args.string("ref")));
    return toJson(args.page().of(heldUp));
}

Reply runListBlockers(const Graph &graph, const Args &args, const Job & /*unused*/)
{
    return toJson(args.page().of(rankedBlockers(graph)));
}

Reply runListCycles(const Graph &graph, const Args &args, const Job & /*unused*/)
{
    return toJson(args.page().of(loopsOf(graph)));
}

} // namespace

Operations graphOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"graph",
         "Show issues, goals, notes and commits with all that joins them, across linked projects",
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
         onGraph<runShowGraph>()},
        {"critical-path",
         "List the longest chain of unfinished work, first step first",
         {{"to", Issue, Positional, "The goal or the issue that it must end in"}, LimitParam, OffsetParam},
         onGraph<runShowCriticalPath>()},
        {"impact",
         "List all the unfinished work that an issue blocks, directly or not",
         {IssueParam, LimitParam, OffsetParam},
         onGraph<runShowImpact>()},
        {"blockers",
         "List the blockers at the head of each chain, those that hold up most first",
         {LimitParam, OffsetParam},
         onGraph<runListBlockers>()},
        {"cycles",
         "List the loops of blocks, parent-of and supersedes",
         {LimitParam, OffsetParam},
         onGraph<runListCycles>()},
    };
}

} // namespace dd

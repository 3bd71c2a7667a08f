#include "operations/groups.h"
#include "operations/json.h"
#include "service/insight/metrics.h"
#include "service/project/statusreport.h"
#include "service/review/commits.h"

namespace dd {

static QJsonObject toJson(const Figure &figure)
{
    return {{"value", figure.value}, {"refs", figure.refs}};
}

static QJsonObject toJson(const FlowFigures &figures)
{
    return {{"name", figures.name},
            {"throughput", toJson(figures.throughput)},
            {"leadTime", toJson(figures.leadTime)},
            {"sentBack", toJson(figures.sentBack)},
            {"approvalWait", toJson(figures.approvalWait)},
            {"decisions", toJson(figures.decisions)},
            {"personWait", toJson(figures.personWait)}};
}

static QJsonObject toJson(const FlowDay &day)
{
    QJsonObject json = toJson(static_cast<const FlowFigures &>(day));
    json["todo"] = toJson(day.todo);
    json["underway"] = toJson(day.underway);
    json["done"] = toJson(day.done);
    return json;
}

static QJsonObject toJson(const FlowMetrics &metrics)
{
    return {{"days", toJson(metrics.days)},
            {"agents", toJson(metrics.agents)},
            {"goals", toJson(metrics.goals)},
            {"total", toJson(metrics.total)}};
}

namespace {

Reply runShowMetrics(Session &session, const Args &args)
{
    return replyOf(flowMetrics(session, {args.number("days", ShowMetrics().days), args.string("query")}));
}

Reply runWriteStatusReport(Session &session, const Args &args)
{
    DD_TRY(const QString text, writeStatusReport(session, args.optionalString("since").value_or("1w")));
    return QJsonObject{{"text", text}};
}

Reply runListChangeSizes(Session &session, const Args & /*none*/)
{
    QJsonObject sizes;
    for (const auto &[issue, size] : listChangeSizes(session))
        sizes[issue] =
            QJsonObject{{"commits", size.commits}, {"added", size.added}, {"removed", size.removed}};
    return sizes;
}

} // namespace

Operations reportingOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    const Param query{"query", Word, Option, "Only these issues, as for “issue list”"};
    return {
        {"metrics",
         "Count throughput, lead time, flow, work sent back and waits for approval",
         {{"days", Number, Option, "For the last so many days (default: 14)"}, query},
         runShowMetrics},
        {"status-report",
         "Write a status report in Markdown",
         {{"since", Word, Option, "A date or time, or an age (default: 1w)"}},
         runWriteStatusReport},
        {"commit sizes",
         "Sum the commits and changed lines of each open issue, by its id",
         {},
         runListChangeSizes},
    };
}

} // namespace dd

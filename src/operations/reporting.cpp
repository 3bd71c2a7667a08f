#include "base/files.h"
#include "interchange/tables.h"
#include "operations/groups.h"
#include "operations/issuejson.h"
#include "service/insight/metrics.h"
#include "service/project/importing.h"
#include "service/project/statusreport.h"
#include "service/review/commits.h"

#include <QJsonDocument>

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

static QJsonObject toJson(const Imported::Sample &sample)
{
    return {{"ref", sample.key}, {"title", sample.title}, {"lane", sample.state}};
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

/// An export holds what `log` or `issue list --full` prints, which is why it is made here.
Result<QJsonArray> rowsToExport(Session &session, bool log, const QString &query)
{
    if (log)
        return showLog(session, {}, true).map([](const auto &entries) { return toJson(entries); });
    const SharedReader reader(session);
    DD_TRY(const Nodes issues, selectIssues(reader, {.query = query, .withClosed = true}));
    QJsonArray rows;
    for (const Node *issue : issues)
        rows << toJson(pageOf(reader, *issue));
    return rows;
}

Reply runExportTable(Session &session, const Args &args)
{
    const bool log = args.text("what") == "log";
    const QString file = args.string("out");
    const QString format = args.optionalString("format").value_or(file.endsWith(".json") ? "json"
                                                                  : file.endsWith(".md") ? "markdown"
                                                                                         : "csv");
    DD_TRY(const QJsonArray rows, rowsToExport(session, log, args.string("query")));
    const QStringList columns =
        log ? QStringList{"time", "author", "trust", "action", "issue", "what", "text", "state", "id"}
            : QStringList{"ref",  "title",  "description", "board", "lane", "closed",   "tags", "assignees",
                          "goal", "author", "created",     "trust", "id",   "priority", "due",  "estimate"};
    const QString text = format == "json"  ? QString::fromUtf8(QJsonDocument(rows).toJson())
                         : format == "csv" ? csvTable(columns, rows, {"due", "estimate"})
                                           : markdownTable(columns, rows);
    if (file.isEmpty())
        return QJsonObject{{"format", format}, {"rows", rows.size()}, {"text", text}};
    // Without the mark, spreadsheets take UTF-8 for the local code page.
    DD_CHECK(writeUsersFile(file, (format == "csv" ? "\xef\xbb\xbf" : "") + text.toUtf8()));
    return QJsonObject{{"format", format}, {"rows", rows.size()}, {"file", file}};
}

Reply runImportIssues(Session &session, const Args &args)
{
    DD_TRY(const Imported imported,
           importIssues(session, {args.string("file"), args.optionalText("lane"), args.flag("preview")}));
    QJsonObject json{{"format", imported.format},
                     {"created", imported.created},
                     {"skipped", imported.skipped},
                     {"links", imported.links},
                     {"warnings", toJson(imported.warnings)}};
    if (args.flag("preview"))
        json["sample"] = toJson(imported.samples);
    return json;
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
        {"export",
         "Export the issues or the audit trail",
         {{"what", Word, Positional, "What to export (default: issues)", "issues|log"},
          {"format", Word, Option, "By default the ending of --out, or else CSV", "csv|json|markdown"},
          {"out", Word, Option, "Write this file instead of printing"},
          query},
         runExportTable},
    };
}

Operations importOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {{"import",
             "Bring in issues from Beads, GitHub, Jira, Linear or a spreadsheet; none is cleared for the "
             "gatekeeper",
             {{"file", Word, Required, "Beads JSONL, the JSON of “gh issue list”, or CSV"},
              {"lane", Lane, Option, "Where open issues go (default: the first lane)"},
              {"preview", Flag, Option, "Only say what would be imported"}},
             runImportIssues}};
}

} // namespace dd

#include "base/files.h"
#include "base/text.h"
#include "interchange/tables.h"
#include "service/insight/metrics.h"
#include "service/operation/catalogue.h"
#include "service/review/commitbook.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace dd {

namespace {

Reply showMetrics(Session &session, const Args &args)
{
    DD_TRY(const auto query, Query::parse(args.value("query").toString()));
    return flowMetrics(SharedReader(session), query,
                       static_cast<int>(std::clamp<std::int64_t>(args.number("days", 14), 1, 366)));
}

Reply writeStatusReport(Session &session, const Args &args)
{
    const QString since = args.value("since").toString("1w");
    DD_TRY(const auto from, parseMoment(since, session.now()));
    QString text = "# " +
                   Msg::tr("Status, %1 to %2").arg(isoTime(from).left(10), isoTime(session.now()).left(10)) +
                   u'\n';
    const auto section = [&](const QString &title, const QJsonValue &rows,
                             const std::function<QString(const QJsonValue &)> &line) {
        if (!rows.toArray().isEmpty())
            text += "\n## " + title + "\n\n";
        for (const auto &row : rows.toArray())
            text += "- " + line(row) + u'\n';
    };
    const auto words = [](const QJsonValue &row, const char *key) {
        return markdownText(row[key].toString());
    };
    const auto issue = [&](const QJsonValue &row) { return words(row, "ref") + u' ' + words(row, "title"); };

    DD_TRY(const auto goals, invoke(session, "goal list"));
    section(Msg::tr("Goals"), goals, [&](const QJsonValue &goal) {
        return Msg::tr("%1: %2 of %3 done")
            .arg(words(goal, "name"), QString::number(goal["done"].toInt()),
                 QString::number(goal["total"].toInt()));
    });
    DD_TRY(const auto changes, invoke(session, "compare", {{"from", since}, {"limit", 30}}));
    for (const auto &value : changes.toArray()) {
        const QJsonObject group = value.toObject();
        if (group["change"] == "finished" || group["change"] == "filed")
            section((group["change"] == "filed" ? Msg::tr("New: %1") : Msg::tr("Finished: %1"))
                        .arg(group["count"].toInt()),
                    group["issues"], issue);
    }
    DD_TRY(const auto held, invoke(session, "issue list", {{"query", "is:claimed -is:done"}, {"limit", 30}}));
    section(Msg::tr("Under way"), held,
            [&](const QJsonValue &row) { return issue(row) + " (" + words(row, "holder") + u')'; });
    DD_TRY(const auto blockers, invoke(session, "blockers", {{"limit", 5}}));
    section(Msg::tr("Holding up the most"), blockers, [&](const QJsonValue &row) {
        return issue(row) + " (" + QString::number(row["holdsUp"].toInt()) + u')';
    });
    DD_TRY(const auto status, invoke(session, "status"));
    text += u'\n' + Msg::tr("Waiting for a person: %1.").arg(status["needsPerson"].toInt()) + u'\n';
    return QJsonObject{{"text", text}};
}

Reply listChangeSizes(Session &session, const Args & /*none*/)
{
    std::map<const Node *, std::array<int, 3>> totals;
    const Board &board = SharedReader(session).board();
    for (const CodeCommit &entry : CommitBook::of(session).all()) {
        for (const Node *issue : entry.issues) {
            if (isClosed(board, *issue))
                continue;
            const QJsonValue size = entry.source->sizes[qs(entry.commit->sha)];
            auto &[commits, added, removed] = totals[issue];
            ++commits;
            added += size[0].toInt();
            removed += size[1].toInt();
        }
    }
    QJsonObject sizes;
    for (const auto &[issue, total] : totals)
        sizes[qs(issue->id)] = QJsonObject{{"commits", total[0]}, {"added", total[1]}, {"removed", total[2]}};
    return sizes;
}

Reply exportTable(Session &session, const Args &args)
{
    const bool log = args.text("what") == "log";
    const QString file = args.value("out").toString();
    const QString format = args.value("format").toString(file.endsWith(".json") ? "json"
                                                         : file.endsWith(".md") ? "markdown"
                                                                                : "csv");
    DD_TRY(const auto listed, log ? invoke(session, "log", {{"whole", true}})
                                  : invoke(session, "issue list",
                                           {{"all", true}, {"query", args.value("query")}, {"full", true}}));
    const QJsonArray rows = listed.toArray();
    const QStringList columns =
        log ? QStringList{"time", "author", "trust", "action", "issue", "what", "text", "state", "id"}
            : QStringList{"ref",       "title", "description", "board",   "lane",  "closed", "tags",
                          "assignees", "goal",  "author",      "created", "trust", "id"};
    const QString text = format == "json"  ? QString::fromUtf8(QJsonDocument(rows).toJson())
                         : format == "csv" ? csvTable(columns, rows)
                                           : markdownTable(columns, rows);
    if (file.isEmpty())
        return QJsonObject{{"format", format}, {"rows", rows.size()}, {"text", text}};
    // Without the mark, spreadsheets take UTF-8 for the local code page.
    DD_CHECK(writeUsersFile(file, (format == "csv" ? "\xef\xbb\xbf" : "") + text.toUtf8()));
    return QJsonObject{{"format", format}, {"rows", rows.size()}, {"file", file}};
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
         Access::NotGatekeeper,
         {{"days", Number, Option, "For the last so many days (default: 14)"}, query},
         showMetrics},
        {"status-report",
         "Write a status report in Markdown",
         Access::NotGatekeeper,
         {{"since", Word, Option, "A date or time, or an age (default: 1w)"}},
         writeStatusReport},
        {"commit sizes",
         "Sum the commits and changed lines of each open issue, by its id",
         Access::NotGatekeeper,
         {},
         listChangeSizes},
        {"export",
         "Export the issues or the audit trail",
         Access::NotGatekeeper,
         {{"what", Word, Positional, "What to export (default: issues)", "issues|log"},
          {"format", Word, Option, "By default the ending of --out, or else CSV", "csv|json|markdown"},
          {"out", Word, Option, "Write this file instead of printing"},
          query},
         exportTable},
    };
}

} // namespace dd

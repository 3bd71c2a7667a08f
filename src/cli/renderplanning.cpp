#include "cli/render.h"

#include <QJsonArray>

namespace dd {

namespace {

void printCounted(const QJsonValue &rows)
{
    tableOf(rows, Msg::tr("There are none."), 0, [](const QJsonValue &row) -> Cells {
        return {
            textOf(row, "name"),
            {row["total"].isDouble() ? Msg::tr("%1 of %2 done").arg(textOf(row, "done"), textOf(row, "total"))
                                     : Msg::tr("%1 open").arg(textOf(row, "open")),
             Ink::Dim},
            {row["target"].isString() ? Msg::tr("due %1").arg(textOf(row, "target")) : QString(), Ink::Dim}};
    });
}

void printAttachments(const QJsonValue &rows)
{
    tableOf(rows, Msg::tr("There are none."), 1, [](const QJsonValue &row) -> Cells {
        return {{textOf(row, "id"), Ink::Blue},
                textOf(row, "name"),
                {textOf(row, "author"), Ink::Dim},
                trustCell(row)};
    });
}

void printTimeline(const QJsonValue &entries)
{
    tableOf(entries, Msg::tr("Nothing has happened yet."), 4, [](const QJsonValue &entry) -> Cells {
        return {{localTime(entry["time"]), Ink::Dim},
                trustCell(entry),
                {textOf(entry, "issue"), Ink::Blue},
                textOf(entry, "sentence"),
                {textOf(entry, "text"), Ink::Dim}};
    });
}

void printComparison(const QJsonValue &groups)
{
    if (groups.toArray().isEmpty())
        terminal::line({{Msg::tr("No issue differs."), Ink::Dim}});
    for (const QJsonValue &group : itemsOf(groups)) {
        terminal::line({{textOf(group, "change"), Ink::Bold}, {textOf(group, "count"), Ink::Dim}});
        tableOf(group["issues"], {}, 1, [](const QJsonValue &issue) -> Cells {
            return {{"  " + textOf(issue, "ref"), Ink::Blue},
                    textOf(issue, "title"),
                    {textOf(issue, "lane"), Ink::Dim}};
        });
    }
}

void printMetrics(const QJsonValue &metrics)
{
    std::vector<Cells> rows{{"",
                             {Msg::tr("finished"), Ink::Dim},
                             {Msg::tr("lead time, h"), Ink::Dim},
                             {Msg::tr("sent back"), Ink::Dim},
                             {Msg::tr("wait for approval, h"), Ink::Dim},
                             {Msg::tr("decisions a task"), Ink::Dim},
                             {Msg::tr("waited for a person, h"), Ink::Dim}}};
    for (const QJsonValue &list :
         {QJsonValue(QJsonArray() << metrics["total"]), metrics["agents"], metrics["goals"]}) {
        for (const QJsonValue &row : itemsOf(list)) {
            const auto value = [&](const char *key, int digits) {
                return QString::number(row[key]["value"].toDouble(), 'f', digits);
            };
            rows.push_back({textOf(row, "name").isEmpty() ? Msg::tr("in all") : textOf(row, "name"),
                            value("throughput", 0), value("leadTime", 1), value("sentBack", 0),
                            value("approvalWait", 1), value("decisions", 2), value("personWait", 1)});
        }
    }
    terminal::table(rows);
}

void printSizes(const QJsonValue &sizes)
{
    for (const QString &issue : sizes.toObject().keys())
        terminal::line({{issue.right(7), Ink::Blue},
                        textOf(sizes[issue], "commits"),
                        {u'+' + textOf(sizes[issue], "added"), Ink::Green},
                        {u'-' + textOf(sizes[issue], "removed"), Ink::Red}});
}

void printActivity(const QJsonValue &activity)
{
    const QVariantList counts = activity["counts"].toArray().toVariantList();
    int most = 1;
    for (const QVariant &count : counts)
        most = std::max(most, count.toInt());
    QString bars;
    for (const QVariant &count : counts)
        bars += QStringLiteral("·▁▂▃▄▅▆▇█")[(8 * count.toInt() + most - 1) / most];
    terminal::line({{localTime(activity["from"]), Ink::Dim}, bars, {localTime(activity["to"]), Ink::Dim}});
}

void printDocument(const QJsonValue &reply)
{
    if (reply["text"].isString())
        terminal::document(textOf(reply, "text"));
    else
        terminal::line(
            {Msg::tr("Rows written to %1: %2.").arg(textOf(reply, "file"), textOf(reply, "rows"))});
}

/// A line for each meaning, with the names that have it.
void printMeanings(const QString &heading, const QJsonValue &rows, const char *meaningKey,
                   const char *nameKey)
{
    std::map<QString, QStringList> names;
    for (const QJsonValue &row : itemsOf(rows))
        names[textOf(row, meaningKey)] << textOf(row, nameKey);
    if (!names.empty())
        terminal::line({heading});
    for (const auto &[meaning, all] : names)
        terminal::line({" ", {meaning.leftJustified(12), Ink::Dim}, all.join(", ")});
}

void printImport(const QJsonValue &reply)
{
    const bool preview = reply["sample"].isArray();
    terminal::line({(preview ? Msg::tr("%1: issues to create: %2; links: %3; to skip: %4.")
                             : Msg::tr("%1: issues created: %2; links: %3; skipped: %4."))
                        .arg(textOf(reply, "format"), textOf(reply, "created"), textOf(reply, "links"),
                             textOf(reply, "skipped"))});
    if (reply["created"].toInt() > 0)
        terminal::line({Msg::tr("Open: %1; postponed: %2; finished: %3; notes: %4; comments: %5.")
                            .arg(textOf(reply, "open"), textOf(reply, "postponed"), textOf(reply, "finished"),
                                 textOf(reply, "notes"), textOf(reply, "comments"))});
    if (reply["updated"].toInt() > 0)
        terminal::line(
            {(preview ? Msg::tr("Earlier issues to update: %1.") : Msg::tr("Earlier issues updated: %1."))
                 .arg(textOf(reply, "updated"))});
    for (const QJsonValue &issue : itemsOf(reply["sample"]))
        terminal::line({" ",
                        {textOf(issue, "ref"), Ink::Blue},
                        textOf(issue, "title"),
                        {textOf(issue, "lane"), Ink::Dim}});
    printMeanings(Msg::tr("Columns:"), reply["columns"], "field", "heading");
    printMeanings(Msg::tr("Statuses:"), reply["statuses"], "means", "name");
    if (reply["marked"].toInt() > 0)
        terminal::line({{Msg::tr("Issues with text that the scanner marks: %1.").arg(textOf(reply, "marked")),
                         Ink::Yellow}});
    for (const QJsonValue &warning : itemsOf(reply["warnings"]))
        terminal::notice({Msg::tr("warning:"), Ink::Yellow}, warning.toString());
    if (reply["adopted"].toInt() > 0)
        terminal::line({Msg::tr("Adopted: %1.").arg(textOf(reply, "adopted"))});
    if (reply["relay"].isString())
        terminal::line({{Msg::tr("Review what waits in the inbox, or with “deaddrop relay show %1”. To adopt "
                                 "it, run “deaddrop relay approve %1”.")
                             .arg(textOf(reply, "relay").left(12)),
                         Ink::Dim}});
}

void printCheckup(const QJsonValue &reply)
{
    for (const QJsonValue &check : itemsOf(reply["checks"])) {
        terminal::line({{textOf(check, "state").leftJustified(7), check["state"] == "ok"      ? Ink::Green
                                                                  : check["state"] == "fault" ? Ink::Red
                                                                                              : Ink::Yellow},
                        {textOf(check, "name").leftJustified(7), Ink::Bold},
                        textOf(check, "message"),
                        textOf(check, "advice")});
    }
}

} // namespace

Renderers planningRenderers()
{
    return {{"goal list", printCounted}, {"tag list", printCounted},
            {"assignees", printCounted}, {"attachment list", printAttachments},
            {"timeline", printTimeline}, {"compare", printComparison},
            {"metrics", printMetrics},   {"commit sizes", printSizes},
            {"activity", printActivity}, {"status-report", printDocument},
            {"export", printDocument},   {"import", printImport},
            {"doctor", printCheckup}};
}

} // namespace dd

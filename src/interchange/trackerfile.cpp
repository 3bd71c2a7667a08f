#include "interchange/trackerfile.h"

#include "base/text.h"
#include "interchange/decoding.h"
#include "interchange/ownexport.h"
#include "interchange/rowreader.h"

namespace dd {

namespace {

struct Choices {
    std::vector<std::pair<Use, QString>> columns;
    std::vector<std::pair<Standing, QString>> statuses;

    QStringList headings() const
    {
        QStringList all;
        std::ranges::transform(columns, std::back_inserter(all), &std::pair<Use, QString>::second);
        return all;
    }
};

Result<Choices> parseChoices(const QStringList &typed)
{
    constexpr std::array Standings{Standing::Open, Standing::Postponed, Standing::Finished};
    Choices choices;
    for (const QString &choice : typed) {
        const QString field = choice.section(u'=', 0, 0).trimmed().toLower();
        const QString name = choice.section(u'=', 1).trimmed();
        const auto *standing =
            std::ranges::find(Standings, field, [](Standing each) { return QString(nameOf(each)); });
        if (const auto use = useNamed(field); !name.isEmpty() && standing != Standings.end()) {
            choices.statuses.emplace_back(*standing, name);
        } else if (!name.isEmpty() && use) {
            choices.columns.emplace_back(*use, name);
        } else {
            QStringList fields;
            for (int each = 0; canBeChosen(static_cast<Use>(each)); ++each)
                fields << nameOf(static_cast<Use>(each));
            return fail(ErrorCode::Usage,
                        Msg::tr("“%1” does not say what a column is.").arg(shortened(choice, 60)),
                        Msg::tr("Give FIELD=HEADING, with one of: %1. For a status, give finished=STATUS, "
                                "postponed=STATUS or open=STATUS.")
                            .arg(fields.join(", ")));
        }
    }
    return choices;
}

QString listOf(QStringList names)
{
    names.removeDuplicates();
    for (QString &name : names)
        name = shortened(name.simplified(), 80);
    return names.join(", ");
}

QStringList valuesWith(Use use, const SourceTable &table, const std::vector<Column> &columns)
{
    QStringList values;
    for (const SourceTable::Row &row : table.rows) {
        for (const auto &[column, value] : row.cells) {
            if (columns[column].use == use)
                values << value.toString();
        }
    }
    values.removeDuplicates();
    return values;
}

Result<> chooseColumns(std::vector<Column> &columns, const Choices &choices, const QStringList &headings)
{
    constexpr qsizetype First = -10'000;
    for (qsizetype rank = First; const auto &[use, heading] : choices.columns) {
        bool isFound = false;
        for (Column &column : columns) {
            if (column.heading.compare(heading, Qt::CaseInsensitive) == 0) {
                column = {column.heading, column.label, use, ++rank};
                isFound = true;
            } else if (column.use == use && column.rank >= 0 && use != Use::Nothing) {
                column.use = Use::Line;
            }
        }
        if (!isFound)
            return fail(ErrorCode::Usage, Msg::tr("The file has no column “%1”.").arg(shortened(heading, 60)),
                        Msg::tr("Its columns are: %1.").arg(listOf(headings)));
    }
    return {};
}

Result<std::map<QString, Standing>> chooseStatuses(const Choices &choices, const QStringList &present)
{
    std::map<QString, Standing> chosen;
    for (const auto &[standing, names] : choices.statuses) {
        for (const QString &name :
             present.contains(names, Qt::CaseInsensitive) ? QStringList{names} : splitItems(names)) {
            if (!present.contains(name, Qt::CaseInsensitive))
                return fail(ErrorCode::Usage,
                            Msg::tr("No issue in the file has the status “%1”.").arg(shortened(name, 60)),
                            present.isEmpty()
                                ? Msg::tr("Say which column has the statuses, with --column status=HEADING.")
                                : Msg::tr("Its statuses are: %1.").arg(listOf(present.mid(0, 50))));
            chosen[name.toLower()] = standing;
        }
    }
    return chosen;
}

void describeColumns(ForeignTracker &tracker, const SourceTable &table, const std::vector<Column> &columns)
{
    std::map<std::size_t, QString> examples;
    for (const SourceTable::Row &row : table.rows) {
        for (const auto &[column, value] : row.cells) {
            if (!examples.contains(column))
                examples[column] = shortened(CellReader::whole(value).left(400).simplified(), 60);
        }
    }
    QSet<QString> listed;
    for (const auto &[place, example] : examples) {
        if (const Column &column = columns[place]; !listed.contains(column.heading)) {
            listed.insert(column.heading);
            tracker.columns.push_back({column.heading, example, column.use});
        }
    }
    for (const Column &column : columns)
        tracker.covers.insert(column.use);
    // Beads leaves out what is empty.
    using enum Use;
    if (table.dialect == Dialect::Beads && table.headings.contains("created_at"))
        tracker.covers.insert({Description, Status, Tags, Assignees, Due, Minutes, Dependencies});
}

/// Of several columns that could hold the titles, one that never gives an issue its title is only a line.
void settleTitleColumns(std::vector<Column> &columns, const SourceTable &table, QStringList &warnings)
{
    // By rank and place, with whether it gives any row its title.
    std::map<std::pair<qsizetype, std::size_t>, bool> filled;
    for (const SourceTable::Row &row : table.rows) {
        auto best = filled.end();
        for (const SourceTable::Cell &cell : row.cells) {
            if (columns[cell.column].use != Use::Title)
                continue;
            const auto next = filled.try_emplace({columns[cell.column].rank, cell.column}, false).first;
            best = best == filled.end() || next->first < best->first ? next : best;
        }
        if (best != filled.end())
            best->second = true;
    }
    for (bool hasWarned = false; const auto &[order, isUsed] : filled) {
        const Column &taken = columns[filled.begin()->first.second];
        Column &column = columns[order.second];
        const bool isLevelOfOutline = isUsed && column.rank == taken.rank && column.heading.back().isDigit();
        if (&column != &taken && taken.rank >= 0 && !isLevelOfOutline && !std::exchange(hasWarned, true))
            warnings << Msg::tr("The titles are from the column “%1”, though “%2” could hold them too. To "
                                "choose, use --column title=HEADING.")
                            .arg(taken.heading, column.heading);
        column.use = isUsed ? Use::Title : Use::Line;
    }
}

void warnOfUnusedColumns(ForeignTracker &tracker, const QStringList &passedOver)
{
    QStringList unused;
    for (const ForeignColumn &column : tracker.columns) {
        if (nameOf(column.use) == QLatin1String("none"))
            unused << column.heading;
    }
    if (!(unused << passedOver).isEmpty())
        tracker.warnings << Msg::tr("These fields were not kept: %1.").arg(listOf(unused));
}

void countStatuses(ForeignTracker &tracker)
{
    std::map<QString, std::array<int, 4>> counts;
    for (const ForeignIssue &issue : tracker.issues) {
        if (!issue.status.isEmpty())
            ++counts[issue.status].at(static_cast<std::size_t>(issue.standing));
    }
    for (const auto &[name, each] : counts)
        tracker.statuses.push_back({name,
                                    static_cast<Standing>(std::ranges::max_element(each) - each.begin()),
                                    each[0] + each[1] + each[2] + each[3]});
    std::ranges::stable_sort(tracker.statuses, {}, &ForeignStatus::standing);
}

Result<> readTable(const SourceTable &table, const Choices &choices, std::int64_t now,
                   ForeignTracker &tracker)
{
    std::vector<Column> columns = columnsOf(table.headings, table.dialect);
    DD_CHECK(chooseColumns(columns, choices, table.headings));
    DD_TRY(const auto statuses, chooseStatuses(choices, valuesWith(Use::Status, table, columns)));
    settleTitleColumns(columns, table, tracker.warnings);
    describeColumns(tracker, table, columns);
    if (table.dialect >= Dialect::Beads && table.rows.empty())
        tracker.covers.insert(Use::Title);
    if (!tracker.covers.contains(Use::Title))
        return {};
    RowReader reader(table, columns, statuses, now);
    std::vector<ForeignIssue> notes = std::exchange(tracker.issues, {});
    QStringList untitled;
    for (const SourceTable::Row &row : table.rows) {
        if (ForeignIssue issue = reader.read(row); issue.title.isEmpty())
            untitled << QString::number(row.number);
        else
            tracker.issues.push_back(std::move(issue));
    }
    std::ranges::move(notes, std::back_inserter(tracker.issues));
    tracker.skipped += static_cast<int>(untitled.size());
    if (!untitled.isEmpty())
        tracker.warnings
            << Msg::tr("These rows have no title, and were left out: %1.").arg(untitled.join(", "));
    tracker.warnings << reader.warnings();
    warnOfUnusedColumns(tracker, reader.membersPassedOver());
    countStatuses(tracker);
    return {};
}

/// As in version 0.1.0, so that an issue has the same id here whichever version has imported it.
void giveIdentities(std::vector<ForeignIssue> &issues)
{
    // With no key, or a number that any other sheet may use too, an issue goes by its words and how often
    // they came.
    QHash<QString, int> seen;
    for (ForeignIssue &issue : issues) {
        if (issue.identity.isEmpty())
            issue.identity = issue.url;
        if (issue.identity.isEmpty() && std::ranges::any_of(issue.key, [](QChar c) { return c.isLetter(); }))
            issue.identity = issue.key.toLower();
        if (issue.identity.isEmpty()) {
            const QString words = issue.key + u'\n' + issue.title.simplified();
            issue.identity = words + u'\n' + QString::number(++seen[words]);
        }
    }
}

bool isJson(QStringView text)
{
    const QStringView inside = text.mid(1).trimmed();
    return text.startsWith(u'{') ||
           (text.startsWith(u'[') &&
            (inside.startsWith(u'{') || inside.startsWith(u']') || inside.startsWith(u'[')));
}

} // namespace

const char *nameOf(Standing standing)
{
    return std::array{"open", "open", "postponed", "finished"}.at(static_cast<std::size_t>(standing));
}

Result<ForeignTracker> readForeignTracker(const QByteArray &bytes, const ReadingChoices &choices)
{
    DD_TRY(const Choices chosen, parseChoices(choices.columns));
    ForeignTracker tracker{"CSV"};
    DD_TRY(const QString text, decodedText(bytes, tracker.warnings));
    const QStringView start = QStringView(text).trimmed();
    if (start.isEmpty())
        return fail(ErrorCode::BadImport, Msg::tr("The file is empty."));
    if ((start.startsWith(u"```") || start.startsWith(u"//")) && isJson(start.mid(start.indexOf(u'\n') + 1)))
        return fail(ErrorCode::BadImport, Msg::tr("The JSON has a comment or a code fence before it."),
                    Msg::tr("Remove the lines that are not JSON."));
    if (!isJson(start)) {
        DD_TRY(const SourceTable table, readSheet(text, chosen.headings()));
        tracker.maker = table.dialect == Dialect::Jira     ? "Jira"
                        : table.dialect == Dialect::Linear ? "Linear"
                                                           : "";
        DD_CHECK(readTable(table, chosen, choices.now, tracker));
    } else {
        DD_TRY(const QJsonArray records, readJsonRecords(text));
        if (isOwnExport(records)) {
            if (!choices.columns.isEmpty())
                return fail(ErrorCode::Usage,
                            Msg::tr("This is Deaddrop's own export, which has no columns to choose."));
            readOwnExport(records, tracker);
        } else {
            const SourceTable table = tableOfRecords(records, tracker);
            tracker.format = table.dialect == Dialect::GitHub ? "GitHub" : "Beads";
            DD_CHECK(readTable(table, chosen, choices.now, tracker));
        }
    }
    giveIdentities(tracker.issues);
    return tracker;
}

Result<> requireTitles(const ForeignTracker &tracker)
{
    if (tracker.covers.contains(Use::Title))
        return {};
    QStringList headings;
    std::ranges::transform(tracker.columns, std::back_inserter(headings), &ForeignColumn::heading);
    const bool isTable = tracker.format == "CSV";
    QStringList hints;
    if (!isTable || headings.isEmpty())
        hints << Msg::tr("Give CSV with a row of headings, or JSON from Beads, GitHub or Deaddrop.");
    if (!headings.isEmpty())
        hints << Msg::tr(
                     "If a column has the titles, say which with --column title=HEADING. The file has: %1.")
                     .arg(listOf(headings.mid(0, 50)));
    return fail(ErrorCode::BadImport,
                isTable ? Msg::tr("No column is headed Title, Summary or Name.")
                        : Msg::tr("No record in this JSON has a “title”."),
                hints.join(u' '));
}

} // namespace dd

#include "interchange/dates.h"
#include "interchange/foreignissue.h"
#include "interchange/tables.h"

#include <QHash>
#include <QRegularExpression>

#include <map>

namespace dd {

namespace {

using CsvRows = std::vector<QStringList>;

Result<CsvRows> splitCsv(QStringView text, QChar separator, std::size_t mostRows)
{
    CsvRows rows(1);
    for (qsizetype at = 0; at <= text.size() && rows.size() <= mostRows; ++at) {
        QString cell;
        qsizetype open = at;
        while (open < text.size() && text[open] == u' ')
            ++open;
        for (bool quoted = open < text.size() && text[open] == u'"'; quoted; open = at) {
            const qsizetype close = text.indexOf(u'"', open + 1);
            if (close < 0)
                return fail(ErrorCode::BadImport,
                            Msg::tr("A quotation mark on line %1 is never closed.")
                                .arg(text.left(open).count(u'\n') + 1),
                            Msg::tr("Nothing was imported. Is the file cut short?"));
            at = close + 1;
            quoted = at < text.size() && text[at] == u'"';
            cell += text.mid(open + 1, close - open - (quoted ? 0 : 1));
        }
        const qsizetype start = at;
        while (at < text.size() && text[at] != separator && text[at] != u'\n')
            ++at;
        rows.back() << cell.append(text.mid(start, at - start));
        if (at < text.size() && text[at] == u'\n')
            rows.emplace_back();
    }
    return rows;
}

/// What a heading means, and how sure that is: of several columns for one field, the first spelling here
/// wins.
std::pair<QString, qsizetype> meaningOf(const QString &heading)
{
    static const std::map<QString, QStringList> spellings{
        {"title", {"title", "summary", "subject", "issuetitle", "taskname", "name", "task", "issue"}},
        {"key", {"issuekey", "key", "identifier", "id", "issueid", "number", "no"}},

        {"body", {"description", "body", "details", "notes"}},
        {"status", {"status", "state", "lane"}},
        {"closed", {"closed", "statuscategory", "done"}},
        {"priority", {"priority"}},
        {"type", {"issuetype", "type", "worktype"}},
        {"tags", {"labels", "label", "tags", "tag"}},
        {"assignees", {"assignee", "assignees", "assignedto", "owner"}},
        {"author", {"reporter", "creator", "author", "createdby"}},
        {"created", {"created", "createdat", "createddate", "datecreated", "createdon", "date"}},
        {"closedAt",
         {"resolved", "completed", "closedat", "completedat", "closeddate", "canceled", "cancelled"}},
        {"comment", {"comment", "comments"}},
        {"parent", {"parentkey", "parentissue", "parent", "parentid"}},
        {"blocks", {"outwardissuelinkblocks", "blocks", "blocking"}},
        {"blockedBy", {"inwardissuelinkblocks", "blockedby"}},
    };
    static const QRegularExpression noise("[^a-z]");
    const QString word = heading.left(60).toLower().remove(noise);
    for (const auto &[field, words] : spellings) {
        if (words.contains(word))
            return {field, words.indexOf(word)};
    }
    return {};
}

class CsvSheet
{
public:
    /// Finds the separator and the row of headings, which a title and empty rows may precede.
    static Result<CsvSheet> read(const QString &text)
    {
        constexpr std::size_t RowsSearched = 20;
        CsvSheet best;
        QChar separator;
        for (const QChar candidate : {u',', u';', u'\t', u'|'}) {
            const CsvRows head =
                splitCsv(text, candidate, RowsSearched)
                    .value_or(splitCsv(QStringView(text).left(text.indexOf(u'\n')), candidate, 1)
                                  .value_or(CsvRows()));
            for (std::size_t row = 0; row < head.size(); ++row) {
                if (CsvSheet sheet(head[row], row);
                    sheet.m_columns.contains("title") && sheet.m_columns.size() > best.m_columns.size())
                    std::tie(best, separator) = std::pair(sheet, candidate);
            }
        }
        if (best.m_columns.empty())
            return fail(ErrorCode::BadImport,
                        Msg::tr("No column is headed Title, Summary or Name, and the file is not JSON."),
                        Msg::tr("Add a row of headings, in English."));
        DD_TRY(best.m_rows, splitCsv(text, separator, std::numeric_limits<std::size_t>::max()));
        return best;
    }

    Result<ForeignTracker> tracker() const
    {
        ForeignTracker tracker{"CSV"};
        QStringList samples;
        for (const QStringList &row : m_rows)
            samples << cells(row, "created") << cells(row, "closedAt");
        DateReader dates(samples);
        const QStringList &headings = m_rows[m_headingRow];
        for (std::size_t i = m_headingRow + 1; i < m_rows.size(); ++i) {
            const QStringList &row = m_rows[i];
            if (!row.mid(headings.size()).join(QString()).trimmed().isEmpty())
                return fail(
                    ErrorCode::BadImport,
                    Msg::tr("Row %1 has more cells than there are headings.").arg(i + 1),
                    Msg::tr("Nothing was imported. A text with a separator in it needs quotation marks."));
            if (!row.join(QString()).trimmed().isEmpty() && row != headings)
                readRow(row, tracker, dates);
        }
        tracker.warnings << dates.warnings();
        if (!m_unread.isEmpty())
            tracker.warnings << Msg::tr("These columns were not used: %1.")
                                    .arg(m_unread.mid(0, 12).join(", ") +
                                         (m_unread.size() > 12 ? ", …" : ""));
        return tracker;
    }

private:
    CsvSheet() = default;
    CsvSheet(const QStringList &headings, std::size_t row) : m_headingRow(row)
    {
        for (qsizetype column = 0; column < headings.size(); ++column) {
            if (const auto [field, doubt] = meaningOf(headings[column]); !field.isEmpty())
                m_columns[field].emplace(doubt, column);
            else if (!headings[column].trimmed().isEmpty() && !m_unread.contains(headings[column]) &&
                     m_unread.size() < 100)
                m_unread << headings[column].trimmed().left(40);
        }
    }

    /// Those that are not empty. Jira repeats a column for each label and comment.
    QStringList cells(const QStringList &row, const QString &field) const
    {
        QStringList found;
        if (const auto columns = m_columns.find(field); columns != m_columns.end()) {
            for (const auto &[doubt, column] : columns->second) {
                if (const QString cell = row.value(column).trimmed(); !cell.isEmpty())
                    found << withoutSpreadsheetGuard(cell);
            }
        }
        return found;
    }

    void readRow(const QStringList &row, ForeignTracker &tracker, DateReader &dates) const
    {
        static const QRegularExpression between(R"(\s*[,;|\n]\s*)");
        const auto one = [&](const char *field) { return cells(row, field).value(0); };
        const auto list = [&](const char *field) {
            return cells(row, field).join(u',').split(between, Qt::SkipEmptyParts);
        };
        ForeignIssue issue{.key = one("key"),
                           .title = one("title"),
                           .body = cells(row, "body").join("\n\n"),
                           .author = one("author"),
                           .status = one("status"),
                           .tags = list("tags") + cells(row, "type"),
                           .assignees = list("assignees"),
                           .created = dates.read(one("created")),
                           .closedAt = dates.read(one("closedAt"))};
        const QString flag = one("closed").toLower();
        if (DateReader::looksLikeDate(flag))
            issue.closedAt = dates.read(flag);
        issue.closed = meansClosed(issue.status) || meansClosed(flag) ||
                       QStringList{"true", "yes", "x", "1"}.contains(flag) ||
                       (issue.status.isEmpty() && issue.closedAt != 0);
        if (const QString priority = one("priority");
            !priority.isEmpty() && priority.compare("No priority", Qt::CaseInsensitive) != 0)
            issue.tags << (priority[0].isDigit() ? u'P' + priority : priority);
        for (const QString &comment : cells(row, "comment")) {
            // Jira's is "date;author;text".
            const bool dated =
                comment.count(u';') >= 2 && DateReader::looksLikeDate(comment.section(u';', 0, 0));
            issue.comments.push_back(dated ? ForeignIssue::Comment{comment.section(u';', 1, 1),
                                                                   comment.section(u';', 2),
                                                                   dates.read(comment.section(u';', 0, 0))}
                                           : ForeignIssue::Comment{{}, comment});
        }
        if (const QString parent = one("parent"); !parent.isEmpty())
            tracker.links.push_back({keyOfNumber(parent), "parent-of", issue.key});
        for (const QString &other : list("blocks"))
            tracker.links.push_back({issue.key, "blocks", other});
        for (const QString &other : list("blockedBy"))
            tracker.links.push_back({other, "blocks", issue.key});
        tracker.issues.push_back(std::move(issue));
    }

    /// Jira names a parent by its number, which stands in a second column beside its key.
    QString keyOfNumber(const QString &name) const
    {
        for (std::size_t i = m_keys.isEmpty() ? m_headingRow : m_rows.size(); i < m_rows.size(); ++i) {
            const QStringList keys = cells(m_rows[i], "key");
            m_keys[keys.value(keys.size() - 1)] = keys.value(0);
        }
        return m_keys.value(name, name);
    }

    std::map<QString, std::multimap<qsizetype, qsizetype>> m_columns;
    QStringList m_unread;
    std::size_t m_headingRow = 0;
    CsvRows m_rows;
    mutable QHash<QString, QString> m_keys;
};

} // namespace

Result<ForeignTracker> readCsvTracker(const QString &text)
{
    return CsvSheet::read(text).and_then(&CsvSheet::tracker);
}

} // namespace dd

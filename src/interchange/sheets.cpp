#include "interchange/sourcetable.h"
#include "interchange/tables.h"

#include <QRegularExpression>

namespace dd {

namespace {

using TextRows = std::vector<QStringList>;

constexpr std::size_t RowsSearched = 20;

Result<TextRows> splitCsv(QStringView text, QChar separator, std::size_t mostRows)
{
    TextRows rows(1);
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

QStringList cellsOfMarkdownRow(const QString &line)
{
    static const QRegularExpression ends(R"(^\s*\||(?<!\\)\|\s*$)"), between(R"(\\.(*SKIP)(*FAIL)|\|)"),
        escaped(R"(\\([[:punct:]]))");
    return QString(line).remove(ends).split(between).replaceInStrings(escaped, R"(\1)");
}

/// The rows of every table that has the first one's headings. Nothing unless the text starts with a table.
std::optional<TextRows> splitMarkdown(const QString &text)
{
    static const QRegularExpression rule(R"(^ *\|? *:?-+:? *(\| *:?-+:? *)*\|? *$)");
    const auto isRule = [](const QString &line) {
        return line.size() < 4000 && line.contains(u'|') && line.contains(rule);
    };
    const QStringList head = text.left(20'000).split(u'\n').mid(0, RowsSearched);
    const qsizetype first = std::ranges::find_if(head, isRule) - head.begin();
    // A quoted cell of CSV may hold a table too.
    if (first == 0 || first == head.size() || head.mid(0, first).join(QString()).count(u'"') % 2 == 1)
        return std::nullopt;
    const QStringList lines = text.split(u'\n');
    TextRows rows;
    for (qsizetype i = 0; i < lines.size(); ++i)
        rows.push_back(i + 1 >= first && lines[i].contains(u'|') && !isRule(lines[i])
                           ? cellsOfMarkdownRow(lines[i])
                           : QStringList());
    return rows;
}

struct HeadingRow {
    /// How many kinds of heading it has that mean something or, if none, how many cells.
    std::pair<qsizetype, qsizetype> weight;
    std::size_t place = 0;
};

HeadingRow findHeadings(const TextRows &rows, const QStringList &named)
{
    HeadingRow best;
    for (std::size_t place = 0; place < std::min(rows.size(), RowsSearched); ++place) {
        QStringList cells = rows[place].mid(0, 2000);
        cells.removeDuplicates();
        cells.removeAll(QString());
        qsizetype known = 0;
        for (const QString &cell : cells)
            known += named.contains(cell.trimmed(), Qt::CaseInsensitive) ? 2 : isKnownHeading(cell) ? 1 : 0;
        if (const std::pair weight(known, known == 0 ? cells.size() : 0); weight > best.weight)
            best = {weight, place};
    }
    return best;
}

QChar findSeparator(const QString &text, const QStringList &named)
{
    const auto weightWith = [&](QChar separator) {
        const TextRows head =
            splitCsv(text, separator, RowsSearched)
                .value_or(
                    splitCsv(QStringView(text).left(text.indexOf(u'\n')), separator, 1).value_or(TextRows()));
        return findHeadings(head, named).weight;
    };
    return std::ranges::max({u',', u';', u'\t', u'|'}, {}, weightWith);
}

} // namespace

Result<SourceTable> readSheet(const QString &text, const QStringList &named)
{
    std::optional<TextRows> rows = splitMarkdown(text);
    if (!rows) {
        DD_TRY(rows, splitCsv(text, findSeparator(text, named), std::numeric_limits<std::size_t>::max()));
    }
    const std::size_t first = findHeadings(*rows, named).place;
    const QStringList &headings = (*rows)[first];
    SourceTable table{dialectOf(headings), headings};
    for (qsizetype i = 0; i < headings.size(); ++i) {
        //: Stands in for the heading of a column that has none.
        table.headings[i] = headings[i].trimmed().isEmpty() ? Msg::tr("Column %1").arg(i + 1) : headings[i];
    }
    const bool hasHeadings = std::ranges::any_of(headings, isKnownHeading) || !named.isEmpty();
    for (std::size_t place = first + 1; place < rows->size(); ++place) {
        const QStringList cells = std::move((*rows)[place]);
        SourceTable::Row row{static_cast<qsizetype>(place) + 1};
        row.cells.reserve(static_cast<std::size_t>(cells.size() - cells.count(QString())));
        for (qsizetype i = 0; i < cells.size(); ++i) {
            const QString cell = cells[i].trimmed();
            if (!cell.isEmpty() && i < headings.size())
                row.cells.push_back({static_cast<std::size_t>(i), withoutSpreadsheetGuard(cell)});
            else if (!cell.isEmpty() && hasHeadings)
                return fail(
                    ErrorCode::BadImport,
                    Msg::tr("Row %1 has more cells than there are headings.").arg(row.number),
                    Msg::tr("Nothing was imported. A text with a separator in it needs quotation marks."));
        }
        if (!row.cells.empty() && cells != headings)
            table.rows.push_back(std::move(row));
    }
    return table;
}

} // namespace dd

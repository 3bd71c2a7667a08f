#include "interchange/people.h"

#include "interchange/cells.h"

#include <QRegularExpression>

namespace dd {

TablePeople::TablePeople(const SourceTable &table, const std::vector<Column> &columns)
    : m_isOnePerCell(table.dialect != Dialect::Sheet && table.dialect != Dialect::OwnSheet)
{
    // Jira has so many columns of watchers, and then as many of their ids.
    std::vector<std::size_t> distanceToName(columns.size());
    for (std::size_t first = 0, end = 0; first < columns.size(); first = end) {
        while (end < columns.size() && lettersOf(columns[end].heading) == lettersOf(columns[first].heading))
            ++end;
        if (columns[first].use == Use::Accounts)
            std::fill_n(distanceToName.begin() + static_cast<std::ptrdiff_t>(first), end - first,
                        end - first);
    }
    for (const SourceTable::Row &row : table.rows) {
        for (const auto &[column, value] : row.cells) {
            if (const Use use = columns[column].use; use == Use::Assignees || use == Use::Author)
                m_namedAlone.insert(value.toString());
            if (distanceToName[column] == 0)
                continue;
            const auto name =
                std::ranges::find(row.cells, column - distanceToName[column], &SourceTable::Cell::column);
            if (name != row.cells.end())
                m_accounts.insert(value.toString(), name->value.toString());
        }
    }
}

QString TablePeople::withNames(const QString &cell) const
{
    QStringList parts = cell.split(u';');
    for (QString &part : parts)
        part = m_accounts.value(part, part);
    return parts.join(u';');
}

QStringList TablePeople::namesIn(const QString &cell, const Column &column) const
{
    static const QRegularExpression surnameFirst(
        R"(^((?:\p{Ll}{2,3} ){0,2}\p{Lu}[\pL'’-]+), ?(\p{Lu}[\pL'’-]+(?: \p{Lu}\.?)?)(?: <.*>)?$)");
    if (cell == "Unassigned" || cell == "None")
        return {};
    if (m_isOnePerCell)
        return {cell};
    const QStringList apart = splitItems(cell, ";|\n");
    const bool isPlural = column.heading.endsWith(u's');
    QStringList names;
    for (const QString &item : apart) {
        const auto match = surnameFirst.match(item);
        const bool isOne = match.hasMatch() && (apart.size() > 1 || !isPlural) &&
                           !m_namedAlone.contains(match.captured(1)) &&
                           !m_namedAlone.contains(match.captured(2));
        names << (isOne ? QStringList{item} : splitItems(apart.size() > 1 ? item : cell, ","));
    }
    return names;
}

} // namespace dd

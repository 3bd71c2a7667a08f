#include "interchange/tables.h"

#include "base/invisible.h"

#include <QJsonObject>
#include <QRegularExpression>
#include <QVariant>

namespace dd {

namespace {

QString cellOf(const QJsonValue &value)
{
    static const QRegularExpression separator(R"([,;|"])");
    if (!value.isArray())
        return value.toVariant().toString();
    QStringList items = value.toVariant().toStringList();
    for (QString &item : items)
        item = item.contains(separator) ? u'"' + QString(item).replace(u'"', "\"\"") + u'"' : item;
    return items.join(", ");
}

bool needsGuard(const QString &cell)
{
    static const QRegularExpression risky(R"(^'*([\t\r]|\s*[-=+@＝＋－＠]|[\d\s.,/:%-]+([Ee]\d+)?\z))",
                                          QRegularExpression::UseUnicodePropertiesOption);
    return cell.contains(risky);
}

} // namespace

QString csvTable(const QStringList &columns, const QJsonArray &rows, const QStringList &computed)
{
    QString text = columns.join(u',') + "\r\n";
    for (const auto &row : rows) {
        QStringList cells;
        for (const QString &column : columns) {
            QString cell = cellOf(row.toObject().value(column));
            cells << (!computed.contains(column) && needsGuard(cell) ? "\"'" : "\"") +
                         cell.replace(u'"', "\"\"") + u'"';
        }
        text += cells.join(u',') + "\r\n";
    }
    return text;
}

QString withoutSpreadsheetGuard(const QString &cell)
{
    return cell.startsWith(u'\'') && needsGuard(cell.mid(1)) ? cell.mid(1) : cell;
}

QString markdownText(const QString &text)
{
    static const QRegularExpression special(R"(([\\`*_\[\]<>|&~#!]|:(?=//)))");
    return revealed(text.simplified()).replace(special, R"(\\1)");
}

QString markdownTable(const QStringList &columns, const QJsonArray &rows)
{
    QString text = "| " + columns.join(" | ") + " |\n|" + QString("---|").repeated(columns.size()) + u'\n';
    for (const auto &row : rows) {
        for (const QString &column : columns)
            text += "| " + markdownText(cellOf(row.toObject().value(column))) + u' ';
        text += "|\n";
    }
    return text;
}

} // namespace dd

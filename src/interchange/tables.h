#pragma once

#include <QJsonArray>
#include <QStringList>

namespace dd {

/// A cell that a spreadsheet would take for a formula, a number or a date gets an apostrophe in front.
QString csvTable(const QStringList &columns, const QJsonArray &rows);
/// The reverse, for one cell.
QString withoutSpreadsheetGuard(const QString &cell);

QString markdownTable(const QStringList &columns, const QJsonArray &rows);
/// On one line, and with nothing in it that Markdown would obey.
QString markdownText(const QString &text);

} // namespace dd

#pragma once

#include <QJsonArray>
#include <QStringList>

/// Writes rows as CSV or Markdown tables, for exports. Each row is a JSON object, and `columns` are the keys
/// to write. An item of a list that has a separator in it gets quotation marks.
namespace dd {

/// Writes CSV. A cell that a spreadsheet would take for a formula, a number or a date gets an apostrophe in
/// front.
/// The columns in `computed` hold our own dates and numbers, which a spreadsheet should read as such.
QString csvTable(const QStringList &columns, const QJsonArray &rows, const QStringList &computed = {});
/// Removes the apostrophe that `csvTable` put in front of a cell.
QString withoutSpreadsheetGuard(const QString &cell);

QString markdownTable(const QStringList &columns, const QJsonArray &rows);
/// Puts text on one line, and escapes everything in it that Markdown would interpret.
QString markdownText(const QString &text);

} // namespace dd

#pragma once

#include <QJsonArray>
#include <QJsonObject>

/// Keeps a tool's reply small enough not to fill an agent's context. Each function returns an MCP
/// CallToolResult, which holds its value twice, as text and as structured content. The budget is for the two
/// together.
namespace dd {

/// Wraps a value as it is, without applying the budget.
QJsonObject structuredResult(const QJsonObject &value, bool isError = false);

/// Wraps a value, shrinking it if it is too long: its texts are shortened, its lists lose their first items,
/// and `hint` is added as `cut`.
QJsonObject withinBudget(const QJsonObject &value, const QString &hint);
/// Wraps as many of `items` as fit, up to `limit`, and adds `nextOffset` if there are more. `offset` is the
/// position of the first item in the whole list.
QJsonObject pageWithinBudget(const QJsonArray &items, qint64 offset, qint64 limit);
/// Wraps slice number `part` (from 1) of the value's JSON text, so that a long value can be fetched whole in
/// several calls.
QJsonObject partOf(const QJsonObject &value, qint64 part);

} // namespace dd

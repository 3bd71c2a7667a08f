#pragma once

#include <QJsonArray>
#include <QJsonObject>

/// Keeps a tool's reply from filling an agent's context. Each function returns a CallToolResult, which holds
/// its value twice, as text and as structure; the budget is for the two together.
namespace dd {

QJsonObject structuredResult(const QJsonObject &value, bool isError = false);

/// If it is too long, its texts are shortened and the older items of its lists left out, and `cut` holds the
/// hint.
QJsonObject withinBudget(const QJsonObject &value, const QString &hint);
/// As many of the items as fit, up to `limit`, with the `nextOffset` if there are more.
QJsonObject pageWithinBudget(const QJsonArray &items, qint64 offset, qint64 limit);
/// Slice number `part` (from 1) of the value's JSON text.
QJsonObject partOf(const QJsonObject &value, qint64 part);

} // namespace dd

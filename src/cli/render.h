#pragma once

#include "cli/terminal.h"

#include <QJsonArray>
#include <QJsonObject>

#include <map>
#include <string_view>

namespace dd {

/// Prints a command's reply for a person to read.
void render(std::string_view command, const QJsonValue &reply);

using Renderers = std::map<std::string_view, void (*)(const QJsonValue &)>;
Renderers issueRenderers();
Renderers projectRenderers();
Renderers gateRenderers();
Renderers workRenderers();
Renderers codeRenderers();
Renderers graphRenderers();
Renderers planningRenderers();

QString textOf(const QJsonValue &object, const char *key);
std::vector<QJsonValue> itemsOf(const QJsonValue &array);
QString joined(const QJsonValue &array, const QString &prefix = {});
/// In the reader's time zone, to the minute.
QString localTime(const QJsonValue &iso);
Cell trustCell(const QJsonValue &object);
/// The rows as a table, or `ifEmpty` if there are none.
void tableOf(const QJsonValue &array, const QString &ifEmpty, std::size_t elastic,
             Cells (*row)(const QJsonValue &));

} // namespace dd

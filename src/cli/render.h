#pragma once

#include "cli/terminal.h"

#include <QJsonArray>
#include <QJsonObject>

#include <map>
#include <string_view>

/// Prints commands' JSON replies as text for people, when `--json` is not given.
namespace dd {

/// Prints a command's reply with its renderer, or as a list of keys and values if it has none.
void render(std::string_view command, const QJsonValue &reply);

/// Printing functions by command name. Each of the render*.cpp files supplies one group.
using Renderers = std::map<std::string_view, void (*)(const QJsonValue &)>;
Renderers issueRenderers();
Renderers projectRenderers();
Renderers gateRenderers();
Renderers workRenderers();
Renderers codeRenderers();
Renderers graphRenderers();
Renderers planningRenderers();
Renderers agentRenderers();

/// Prints what a decision takes. `count` words the number of lines, unless the reply is a preview.
void printTaken(const QJsonValue &reply, const QString &count = {});

/// Prints an object's `criteria`, numbered, and ticks those that its `progress` claims.
void printCriteria(const QJsonValue &order);
/// Prints an object's `usage`, if it has any.
void printUsage(const QJsonValue &order);
/// A member of a JSON object as text. A list is joined with commas.
QString textOf(const QJsonValue &object, const char *key);
std::vector<QJsonValue> itemsOf(const QJsonValue &array);
/// Joins a list of texts with commas or, given a prefix such as "#", puts that before each and joins them
/// with spaces.
QString joined(const QJsonValue &array, const QString &prefix = {});
/// Formats an ISO 8601 time in the reader's time zone, to the minute.
QString localTime(const QJsonValue &iso);
/// For a time that an import may have given as a date alone.
QString localTimeOrDate(const QJsonValue &iso);
/// An object's `trust`, coloured by its strength.
Cell trustCell(const QJsonValue &object);
/// Prints a table with `row(item)` for each item, or `ifEmpty` if there are none. `elastic` is as for
/// terminal::table.
void tableOf(const QJsonValue &array, const QString &ifEmpty, std::size_t elastic,
             Cells (*row)(const QJsonValue &));

} // namespace dd

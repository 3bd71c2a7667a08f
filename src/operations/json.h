#pragma once

#include "base/text.h"
#include "operations/handler.h"
#include "service/claims/usage.h"
#include "service/sync/publishing.h"
#include "service/write/taking.h"

#include <QJsonArray>

namespace dd {

/// Turning the use cases' values into JSON. Each type has a `toJson` beside the operations that reply with
/// it. The keys are a promise to scripts: add to them freely, and never rename or remove one.

template <class Item>
QJsonArray toJson(std::span<const Item> items)
{
    QJsonArray array;
    for (const Item &item : items)
        array << toJson(item);
    return array;
}

template <class Item>
QJsonArray toJson(const std::vector<Item> &items)
{
    return toJson(std::span(items));
}

template <class Value>
Reply replyOf(const Result<Value> &result)
{
    return result.map([](const Value &value) { return QJsonValue(toJson(value)); });
}

QJsonArray toJson(const QStringList &texts);
QString toJson(Trust trust);
QString toJson(Role role);
QJsonObject toJson(const Decided &decided);
QJsonObject toJson(const Taken::Example &example);
/// As a preview.
QJsonObject toJson(const Taken &taken);

/// Sets `usage`, if a runner has recorded any.
void addUsage(QJsonObject &json, const Usage &usage);
/// Sets the key only if there is a text.
void addIfAny(QJsonObject &json, const char *key, const QString &text);
QJsonValue textOrNull(const QString &text);
void addIfGiven(QJsonObject &json, const char *key, const std::optional<QString> &text);
/// Adds `published`, and a `warning` and `offline` if publishing failed.
QJsonObject withPublication(QJsonObject json, const std::optional<Publication> &publication);

/// The name of an enum's value, from a list of them in order.
template <class Enum>
const char *nameAmong(std::initializer_list<const char *> names, Enum value)
{
    return std::data(names)[static_cast<std::size_t>(value)];
}

} // namespace dd

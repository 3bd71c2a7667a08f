#include "interchange/cells.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QVariant>

namespace dd {

QStringList splitItems(const QString &cell, const QString &separators)
{
    QStringList items(1);
    bool isQuoted = false;
    for (const QChar c : cell) {
        isQuoted = c == u'"' ? !isQuoted : isQuoted;
        if (!isQuoted && separators.contains(c))
            items.emplace_back();
        else
            items.back() += c;
    }
    for (QString &item : items) {
        item = item.trimmed();
        if (item.size() > 1 && item.startsWith(u'"') && item.endsWith(u'"'))
            item = item.mid(1).chopped(1).replace("\"\"", "\"");
    }
    items.removeAll(QString());
    return items;
}

void CellReader::passOver(const QJsonValue &object, std::initializer_list<const char *> used,
                          const QString &path)
{
    constexpr qsizetype MostNoted = 500;
    const QJsonObject members = object.toObject();
    for (auto member = members.begin(); member != members.end() && m_passedOver.size() < MostNoted;
         ++member) {
        const QJsonValue value = *member;
        if (!value.isNull() && value != "" && value != false && value != QJsonArray() &&
            std::ranges::none_of(used, [&](const char *name) { return member.key() == QLatin1String(name); }))
            m_passedOver.insert(path + u'.' + member.key().left(40));
    }
}

QString CellReader::nameIn(const QJsonValue &value, const QString &path)
{
    if (!value.isObject())
        return value.toVariant().toString();
    for (const char *name : {"login", "name", "title"}) {
        if (value[name].isString()) {
            passOver(value, {name}, path);
            return value[name].toString();
        }
    }
    passOver(value, {}, path);
    return {};
}

QString CellReader::member(const QJsonValue &object, std::initializer_list<const char *> names,
                           const QString &path)
{
    for (const char *name : names) {
        if (const QJsonValue value = object[name]; !value.isNull() && !value.isUndefined())
            return nameIn(value, path + u'.' + name);
    }
    return {};
}

QString CellReader::text(const FilledCell &cell)
{
    return cell.value.isArray() ? items(cell).join(", ") : nameIn(cell.value, cell.column->heading);
}

QStringList CellReader::items(const FilledCell &cell)
{
    if (cell.value.isString())
        return splitItems(cell.value.toString());
    QStringList names;
    for (const auto &item : cell.value.isArray() ? cell.value.toArray() : QJsonArray() << cell.value)
        names << nameIn(item, cell.column->heading);
    names.removeAll(QString());
    return names;
}

QString CellReader::whole(const QJsonValue &value)
{
    if (value["login"].isString())
        return value["login"].toString();
    if (value.isObject())
        return u'`' + QString::fromUtf8(QJsonDocument(value.toObject()).toJson(QJsonDocument::Compact)) +
               u'`';
    QStringList items;
    for (const auto &item : value.toArray())
        items << whole(item);
    return value.isArray() ? items.join(", ") : value.toVariant().toString();
}

QStringList CellReader::passedOver() const
{
    QStringList paths = m_passedOver.values();
    paths.sort();
    return paths;
}

} // namespace dd

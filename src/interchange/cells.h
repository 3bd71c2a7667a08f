#pragma once

#include "interchange/sourcetable.h"

#include <QSet>

namespace dd {

/// One filled cell, with what its column is for.
struct FilledCell {
    const Column *column = nullptr;
    QJsonValue value;
};

/// Turns cells into text, and notes which members of JSON objects it passes over.
class CellReader
{
public:
    /// A person or a label may be an object. The items of a list get commas between them.
    QString text(const FilledCell &cell);
    /// The items of a list, or of a text with separators in it.
    QStringList items(const FilledCell &cell);
    /// Of an object, the first of `names` that it has, as text. `path` names the object.
    QString member(const QJsonValue &object, std::initializer_list<const char *> names, const QString &path);
    /// Notes all members of an object but these.
    void passOver(const QJsonValue &object, std::initializer_list<const char *> used, const QString &path);
    /// With nothing passed over: an object that is no person stays JSON.
    static QString whole(const QJsonValue &value);

    /// Such as "labels.color".
    QStringList passedOver() const;

private:
    QString nameIn(const QJsonValue &value, const QString &path);

    QSet<QString> m_passedOver;
};

/// A cell's items. One in quotation marks may hold separators.
QStringList splitItems(const QString &cell, const QString &separators = ",;|\n");

} // namespace dd

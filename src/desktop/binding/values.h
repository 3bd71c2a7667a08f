#pragma once

#include "base/text.h"
#include "reading/trustlevel.h"

#include <QDateTime>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace dd {

/// What the value types of every feature have in common. Each of those is a Q_GADGET that derives from a use
/// case's struct and names the members that QML may read.

/// One option of a menu or a picker.
struct Choice {
    Q_GADGET
    QML_VALUE_TYPE(choice)
    Q_PROPERTY(QString id MEMBER id CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(bool ticked MEMBER ticked CONSTANT)
    /// Whether picking it leads to more options.
    Q_PROPERTY(bool opensMenu MEMBER opensMenu CONSTANT)
    /// A shortcut to show beside it, in portable form.
    Q_PROPERTY(QString keys MEMBER keys CONSTANT)

public:
    QString id, title;
    bool ticked = false, opensMenu = false;
    QString keys;

    bool operator==(const Choice &) const = default;
};

/// Each item as the gadget that derives from it.
template <class Value, class Item>
QList<Value> valuesOf(const std::vector<Item> &items)
{
    QList<Value> values;
    values.reserve(std::ssize(items));
    for (const Item &item : items)
        values << Value{item};
    return values;
}

/// QML gets trust by its name, which TrustBadge takes.
inline QString trustName(Trust trust, bool awaitsAdoption = false)
{
    return awaitsAdoption ? "imported" : qs(nameOf(trust));
}

} // namespace dd

#include "desktop/binding/teardown.h"

#include <QPointer>

namespace dd {

namespace {

/// The innermost come first. A row is only a visual child, and what a closed pop-up holds is only an owned
/// one.
void findListsIn(QObject *object, QSet<QObject *> &seen, QList<QPointer<QObject>> &lists)
{
    if (seen.contains(object))
        return;
    seen << object;
    for (QObject *child : object->children())
        findListsIn(child, seen, lists);
    if (const auto *item = qobject_cast<QQuickItem *>(object)) {
        for (QQuickItem *child : item->childItems())
            findListsIn(child, seen, lists);
    }
    if (object->inherits("QQuickRepeater") || object->inherits("QQuickItemView"))
        lists << object;
}

} // namespace

void Teardown::dropRowsIn(QQuickItem *item)
{
    QSet<QObject *> seen;
    QList<QPointer<QObject>> lists;
    findListsIn(item, seen, lists);
    for (const QPointer<QObject> &list : std::as_const(lists)) {
        if (list && list->inherits("QQuickItemView"))
            list->setProperty("reuseItems", false);
        if (list)
            list->setProperty("model", QVariant());
    }
}

} // namespace dd

#pragma once

#include <QQuickItem>

namespace dd {

/// Qt destroys the rows of a Repeater or a list after the objects around them, and their bindings then run on
/// nulls.
class Teardown : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// Drops all such rows in an item that is about to be destroyed.
    Q_INVOKABLE static void dropRowsIn(QQuickItem *item);
};

} // namespace dd

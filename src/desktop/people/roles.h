#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace dd {

/// The window's words for each role, by the role's name.
class Roles : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// It also knows "revoked". Any other name is one that is not enrolled.
    Q_INVOKABLE static QString title(const QString &role);
    /// What a key with that role may do.
    Q_INVOKABLE static QString meaning(const QString &role);
};

} // namespace dd

#pragma once

#include "desktop/binding/values.h"

namespace dd {

/// Makes and searches the options of menus and pickers. A list that depends on the project, or on what the
/// person may do, comes from a controller instead.
///
/// Each QVariant holds a QList<Choice>. Qt 6.4's qmllint would take that return type for a single Choice.
class Options : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// From ids and titles in turn. One with an empty title is left out.
    Q_INVOKABLE static QVariant of(const QStringList &words);
    Q_INVOKABLE static QVariant titled(const QStringList &ids, const QVariantMap &titles);
    /// Each name is both the id and the title.
    Q_INVOKABLE static QVariant named(const QStringList &names);
    Q_INVOKABLE static QVariant ticked(QList<dd::Choice> options, const QStringList &ids);
    /// Puts an option with an empty id, which stands for no choice, before the others.
    Q_INVOKABLE static QVariant withNone(const QString &title, QList<dd::Choice> options);
    Q_INVOKABLE static QVariant joined(const QList<dd::Choice> &first, const QList<dd::Choice> &second);
    Q_INVOKABLE static bool opensMenu(const QList<dd::Choice> &options, const QString &id);
    Q_INVOKABLE static QString longestTitle(const QList<dd::Choice> &options);
    Q_INVOKABLE static QString titleOf(const QList<dd::Choice> &options, const QString &id,
                                       const QString &fallback);
    /// What a label picker offers for some typed text: the first few names that contain it and, if
    /// `takesNew`, the text itself as a new name. Each id is a name.
    Q_INVOKABLE static QVariant suggest(const QStringList &names, const QString &typed, bool takesNew);
};

} // namespace dd

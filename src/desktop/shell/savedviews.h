#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace dd {

class Navigation;

/// How the list is grouped and sorted. Columns are named as `issueColumnNamed` takes them.
struct ListArrangement {
    QString group, sort;
    bool isReversed = false, withClosed = false;

    bool operator==(const ListArrangement &) const = default;
};

/// The filters that the person has saved under a name, each with its view, board and arrangement. They are
/// kept in the project's preferences, on this machine.
class SavedViews : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use Navigation.savedViews")
    Q_PROPERTY(QList<QString> names READ names NOTIFY changed)
    /// Whether the filter and the view on show are among them.
    Q_PROPERTY(bool hasCurrent READ hasCurrent NOTIFY currentChanged)
    /// Whether there is a filter or an arrangement to save.
    Q_PROPERTY(bool isWorthSaving READ isWorthSaving NOTIFY currentChanged)

public:
    explicit SavedViews(Navigation *navigation);

    QStringList names() const;
    bool hasCurrent() const;
    bool isWorthSaving() const;
    /// Replaces any that has this name.
    Q_INVOKABLE void saveCurrent(const QString &name);
    Q_INVOKABLE void forgetCurrent();
    Q_INVOKABLE void forget(const QString &name);
    Q_INVOKABLE void show(const QString &name);

Q_SIGNALS:
    void changed();
    void currentChanged();

private:
    struct Saved {
        QString name, query, view, board;
        ListArrangement arrangement;
    };

    QList<Saved> read() const;
    void write(const QList<Saved> &views);
    Saved current() const;
    bool isCurrent(const Saved &saved) const;

    Navigation &m_navigation;
};

} // namespace dd

#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace dd {

class Navigation;

/// The filters that the person has saved under a name, each with its view and board. They are kept in the
/// project's preferences, on this machine.
class SavedViews : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use Navigation.savedViews")
    Q_PROPERTY(QList<QString> names READ names NOTIFY changed)
    /// Whether the filter and the view on show are among them.
    Q_PROPERTY(bool hasCurrent READ hasCurrent NOTIFY currentChanged)

public:
    explicit SavedViews(Navigation *navigation);

    QStringList names() const;
    bool hasCurrent() const;
    /// Replaces any that has this name.
    Q_INVOKABLE void saveCurrent(const QString &name);
    Q_INVOKABLE void forgetCurrent();
    Q_INVOKABLE void show(const QString &name);

Q_SIGNALS:
    void changed();
    void currentChanged();

private:
    struct Saved {
        QString name, query, view, board;
    };

    QList<Saved> read() const;
    void write(const QList<Saved> &views);
    Saved current() const;
    bool isCurrent(const Saved &saved) const;

    Navigation &m_navigation;
};

} // namespace dd

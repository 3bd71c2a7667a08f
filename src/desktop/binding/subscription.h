#pragma once

#include "operations/operation.h"

#include <QObject>
#include <QTimer>

#include <functional>

namespace dd {

/// Keeps one operation's reply current for a QML object. At most one request is under way; changes that
/// arrive meanwhile fold into one more, and a reply to arguments that have since changed is dropped.
class Subscription
{
public:
    Subscription(QObject *owner, std::function<void(const Reply &)> deliver)
        : m_owner(owner), m_deliver(std::move(deliver))
    {
    }

    /// Call once the owner is complete. `delay` is how long it lags behind changes, in milliseconds.
    void start(int delay);
    /// An empty operation pauses it.
    void set(const QString &operation, const QJsonObject &arguments);

private:
    void refresh();

    QObject *m_owner;
    std::function<void(const Reply &)> m_deliver;
    QString m_operation;
    QJsonObject m_arguments;
    int m_request = 0;
    QTimer m_lag;
    bool m_started = false, m_waiting = false, m_stale = false;
};

} // namespace dd

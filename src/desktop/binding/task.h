#pragma once

#include "operations/operation.h"

#include <QObject>
#include <QQmlEngine>

namespace dd {

/// Runs one operation on request from QML, and holds its outcome for the form that asked.
class Task : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString operation MEMBER m_operation NOTIFY changed)
    Q_PROPERTY(bool busy MEMBER m_busy NOTIFY changed)
    Q_PROPERTY(QString error MEMBER m_error NOTIFY changed)
    /// Whether failures are shown in passing, for a task with no form to show `error` in.
    Q_PROPERTY(bool announcesErrors MEMBER m_announcesErrors NOTIFY changed)
    /// Whether a request that comes while it is busy runs too, for tasks that no double click can repeat.
    Q_PROPERTY(bool queues MEMBER m_queues NOTIFY changed)

public:
    /// Ignored while busy, so that a double click writes once.
    Q_INVOKABLE void run(const QVariantMap &arguments);
    /// Unlocks the key, and then runs again with the same arguments.
    Q_INVOKABLE void resume(const QString &passphrase);

Q_SIGNALS:
    void changed();
    void succeeded(const QVariantMap &reply);
    void failed(const QString &code);

private:
    void send();
    void finish(const Reply &reply);

    QString m_operation, m_error;
    QJsonObject m_arguments;
    bool m_busy = false, m_announcesErrors = false, m_queues = false;
};

} // namespace dd

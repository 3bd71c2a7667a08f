#pragma once

#include "desktop/binding/subscription.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QQmlEngine>
#include <QQmlParserStatus>

namespace dd {

/// An operation's JSON reply as a property that follows the workspace's current project. Like Task, it is for
/// the inbox and a few rare forms.
class LiveQuery : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(QString operation MEMBER m_operation NOTIFY requestChanged)
    Q_PROPERTY(QVariantMap args MEMBER m_arguments NOTIFY requestChanged)
    Q_PROPERTY(bool active MEMBER m_active NOTIFY requestChanged)
    /// Milliseconds by which it lets more urgent queries go first after the project changes.
    Q_PROPERTY(int delay MEMBER m_delay NOTIFY requestChanged)
    /// The reply if it is an object, or if it is a list. After a failure they keep the last good one.
    Q_PROPERTY(QVariant fields READ fields NOTIFY replied)
    Q_PROPERTY(QVariant items READ items NOTIFY replied)
    Q_PROPERTY(bool loaded READ loaded NOTIFY replied)
    Q_PROPERTY(QString error MEMBER m_error NOTIFY errorChanged)

public:
    void classBegin() override {}
    void componentComplete() override;

    const QJsonValue &reply() const { return m_reply; }
    QVariant fields() const { return m_reply.toObject().toVariantMap(); }
    QVariant items() const { return m_reply.toArray().toVariantList(); }
    bool loaded() const { return !m_reply.isNull(); }

Q_SIGNALS:
    void requestChanged();
    /// Only when the reply differs from the last.
    void replied();
    void errorChanged();

private:
    void subscribe();
    void take(const Result<std::any> &reply);

    QString m_operation, m_error;
    QVariantMap m_arguments;
    bool m_active = true;
    int m_delay = 0;
    QJsonValue m_reply;
    QJsonObject m_followed;
    std::optional<Subscription> m_subscription;
};

} // namespace dd

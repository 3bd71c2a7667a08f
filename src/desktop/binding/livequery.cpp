#include "desktop/binding/livequery.h"

#include "desktop/project/workspace.h"
#include "operations/operation.h"

namespace dd {

void LiveQuery::componentComplete()
{
    m_subscription.emplace([this](const Result<std::any> &reply) { take(reply); }, m_delay);
    connect(this, &LiveQuery::requestChanged, this, &LiveQuery::subscribe);
    subscribe();
}

void LiveQuery::subscribe()
{
    const QJsonObject arguments = QJsonObject::fromVariantMap(m_arguments);
    const QJsonObject request{{m_active ? m_operation : QString(), arguments}};
    Project *project = Workspace::of(this)->current();
    if (std::exchange(m_followed, request) == request)
        return;
    if (!m_active || !project)
        return m_subscription->pause();
    m_subscription->follow(project, {erased([name = m_operation.toStdString(), arguments](Session &session) {
                               return invoke(session, name, arguments);
                           })});
}

void LiveQuery::take(const Result<std::any> &reply)
{
    if (const QString error = Problem::of(reply).text(); error != std::exchange(m_error, error))
        Q_EMIT errorChanged();
    if (const auto *json = reply ? std::any_cast<QJsonValue>(&*reply) : nullptr;
        json && *json != std::exchange(m_reply, *json))
        Q_EMIT replied();
}

} // namespace dd

#include "desktop/binding/livequery.h"

namespace dd {

void LiveQuery::componentComplete()
{
    const auto subscribe = [this] {
        m_subscription.set(m_active ? m_operation : QString(), QJsonObject::fromVariantMap(m_arguments));
    };
    connect(this, &LiveQuery::requestChanged, this, subscribe);
    subscribe();
    m_subscription.start(m_delay);
}

void LiveQuery::take(const Reply &reply)
{
    if (const QString error = reply ? QString() : reply.error().text();
        error != std::exchange(m_error, error))
        Q_EMIT errorChanged();
    if (reply && *reply != std::exchange(m_reply, *reply))
        Q_EMIT replied();
}

} // namespace dd

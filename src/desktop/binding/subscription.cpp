#include "desktop/binding/subscription.h"

#include "desktop/project/project.h"

namespace dd {

void Subscription::start(int delay)
{
    Project *project = Project::of(m_owner);
    m_started = true;
    m_lag.setSingleShot(true);
    m_lag.setInterval(delay);
    QObject::connect(&m_lag, &QTimer::timeout, m_owner, [this] { refresh(); });
    const auto follow = [this, delay] {
        if (delay == 0)
            refresh();
        else if (!m_lag.isActive())
            m_lag.start();
    };
    QObject::connect(project, &Project::changed, m_owner, follow);
    follow();
}

void Subscription::set(const QString &operation, const QJsonObject &arguments)
{
    if (operation == m_operation && arguments == m_arguments)
        return;
    m_operation = operation;
    m_arguments = arguments;
    ++m_request;
    refresh();
}

void Subscription::refresh()
{
    m_stale = m_waiting;
    if (!m_started || m_waiting || m_operation.isEmpty())
        return;
    m_waiting = true;
    Project::of(m_owner)->read(m_owner, m_operation, m_arguments,
                               [this, request = m_request](const Reply &reply) {
                                   m_waiting = false;
                                   const bool again = m_stale;
                                   if (request == m_request)
                                       m_deliver(reply);
                                   if (again)
                                       refresh();
                               });
}

} // namespace dd

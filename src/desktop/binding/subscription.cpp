#include "desktop/binding/subscription.h"

namespace dd {

Subscription::Subscription(Project::Done deliver, int delay) : m_deliver(std::move(deliver))
{
    m_lag.setSingleShot(true);
    m_lag.setInterval(delay);
    QObject::connect(&m_lag, &QTimer::timeout, &m_lag, [this] { refresh(); });
}

void Subscription::follow(Project *project, SessionTask reading)
{
    m_reading = std::move(reading);
    ++m_request;
    if (project == m_project)
        return refresh();
    if (m_project)
        m_project->disconnect(&m_lag);
    m_project = project;
    m_waiting = false;
    const auto catchUp = [this] {
        if (m_lag.interval() == 0)
            refresh();
        else if (!m_lag.isActive())
            m_lag.start();
    };
    QObject::connect(project, &Project::changed, &m_lag, catchUp);
    // Only a read that starts with its view lags at first. One that the person has just asked for does not.
    if (m_request == 1)
        catchUp();
    else
        refresh();
}

void Subscription::pause()
{
    m_reading = {};
    ++m_request;
}

void Subscription::refresh()
{
    m_stale = m_waiting;
    if (m_waiting || !m_project || !m_reading.work)
        return;
    m_waiting = true;
    m_project->read(&m_lag, m_reading,
                    [this, project = m_project, request = m_request](const Result<std::any> &reply) {
                        if (project != m_project)
                            return;
                        m_waiting = false;
                        const bool again = m_stale;
                        if (request == m_request)
                            m_deliver(reply);
                        if (again)
                            refresh();
                    });
}

} // namespace dd

#pragma once

#include "desktop/project/project.h"

#include <QTimer>

namespace dd {

/// Repeats a read whenever the project changes. At most one request is under way; changes that arrive
/// meanwhile fold into one more, and a reply to a read that has since been replaced is dropped. `Live` puts a
/// type on it.
class Subscription
{
public:
    /// `delay` is how long it lags behind changes, in milliseconds, to let more urgent reads go first.
    Subscription(Project::Done deliver, int delay);

    void follow(Project *project, SessionTask reading);
    void pause();

private:
    void refresh();

    Project::Done m_deliver;
    QPointer<Project> m_project;
    SessionTask m_reading;
    int m_request = 0;
    /// Also the receiver of replies and signals, which therefore end with this object.
    QTimer m_lag;
    bool m_waiting = false, m_stale = false;
};

} // namespace dd

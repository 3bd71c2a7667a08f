#pragma once

#include <QLocalServer>

#include <functional>

namespace dd {

/// Lets a plain start find the window that is running on the same home, as one in the tray is.
class RunningWindow
{
public:
    /// Asks it to show itself. False if there is none.
    static bool raise(const QString &home);

    /// `onAsked` is called for each `raise`. It does nothing if another is running.
    RunningWindow(const QString &home, const std::function<void()> &onAsked);

private:
    QLocalServer m_server;
};

} // namespace dd

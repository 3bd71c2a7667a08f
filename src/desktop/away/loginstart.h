#pragma once

#include "desktop/project/problem.h"
#include "platform/programs.h"

#include <QQmlEngine>

namespace dd {

/// Whether the system starts the window, in the tray, when the person logs in. The system's own list is the
/// only record.
class LoginStart : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    /// False in a Flatpak, which may not write to that list.
    Q_PROPERTY(bool isPossible READ isPossible CONSTANT)
    Q_PROPERTY(bool isOn READ isOn NOTIFY changed)
    Q_PROPERTY(dd::Problem problem MEMBER m_problem NOTIFY changed)

public:
    static bool isPossible() { return !platform::isInFlatpak(); }
    static bool isOn();
    /// `home` is Deaddrop's, which a log-in's environment may not name.
    Q_INVOKABLE void turn(bool on, const QString &home);

Q_SIGNALS:
    void changed();

private:
    Problem m_problem;
};

} // namespace dd

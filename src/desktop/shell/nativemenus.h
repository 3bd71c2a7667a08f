#pragma once

#include "desktop/shell/commands.h"

#include <QMenu>
#include <QMenuBar>
#include <QtQml/qqmlregistration.h>

#include <memory>

namespace dd {

/// The commands as the system's own menus, where the desktop has a shared menu bar, as macOS does. Only our
/// own words reach them.
class NativeMenus : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::Commands *commands MEMBER m_commands NOTIFY commandsChanged REQUIRED)

public:
    NativeMenus();

Q_SIGNALS:
    void commandsChanged();

private:
    void fillBar();

    Commands *m_commands = nullptr;
    std::unique_ptr<QMenuBar> m_bar;
};

} // namespace dd

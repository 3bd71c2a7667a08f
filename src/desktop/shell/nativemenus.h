#pragma once

#include "desktop/shell/commands.h"

#include <QMenu>
#include <QMenuBar>
#include <QtQml/qqmlregistration.h>

#include <memory>

namespace dd {

/// The commands as the system's own menus: in the menu bar where the desktop has a shared one, as macOS does,
/// and as a pop-up menu everywhere. Only our own words reach them.
class NativeMenus : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::Commands *commands MEMBER m_commands NOTIFY commandsChanged REQUIRED)

public:
    NativeMenus();

    Q_INVOKABLE void popUp(QPointF globalPosition);

Q_SIGNALS:
    void commandsChanged();

private:
    template <class Parent>
    void fill(Parent &parent);

    void fillBar();

    Commands *m_commands = nullptr;
    std::unique_ptr<QMenuBar> m_bar;
    std::unique_ptr<QMenu> m_popup;
};

} // namespace dd

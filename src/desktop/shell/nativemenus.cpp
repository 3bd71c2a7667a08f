#include "desktop/shell/nativemenus.h"

namespace dd {

template <class Parent>
void NativeMenus::fill(Parent &parent)
{
    QHash<QString, QMenu *> menus;
    for (const CommandValue &command : m_commands->all()) {
        QMenu *&menu = menus[command.menu];
        if (!menu)
            menu = parent.addMenu(command.menu);
        // The keys are only shown: as shortcuts of the menu, letters would be taken from text fields.
        menu->addAction(command.title + u'\t' + command.keys, this,
                        [this, id = command.id] { m_commands->run(static_cast<Commands::Id>(id)); });
    }
}

NativeMenus::NativeMenus()
{
    connect(this, &NativeMenus::commandsChanged, this, [this] {
        if (!m_commands)
            return;
        connect(m_commands, &Commands::retranslated, this, &NativeMenus::fillBar);
        fillBar();
    });
}

void NativeMenus::fillBar()
{
    m_bar = std::make_unique<QMenuBar>();
    if (m_bar->isNativeMenuBar())
        fill(*m_bar);
}

void NativeMenus::popUp(QPointF globalPosition)
{
    m_popup = std::make_unique<QMenu>();
    fill(*m_popup);
    m_popup->popup(globalPosition.toPoint());
}

} // namespace dd

#include "desktop/shell/nativemenus.h"

namespace dd {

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
    if (!m_bar->isNativeMenuBar())
        return;
    QHash<QString, QMenu *> menus;
    for (const CommandValue &command : m_commands->all()) {
        QMenu *&menu = menus[command.menu];
        if (!menu)
            menu = m_bar->addMenu(command.menu);
        // The keys are only shown: as shortcuts of the menu, letters would be taken from text fields.
        menu->addAction(command.title + u'\t' + command.keys, this,
                        [this, id = command.id] { m_commands->run(static_cast<Commands::Id>(id)); });
    }
}

} // namespace dd

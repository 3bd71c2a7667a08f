#include "desktop/shell/nativemenus.h"

namespace dd {

template <class Parent>
void NativeMenus::fill(Parent &parent)
{
    QHash<QString, QMenu *> menus;
    for (const QVariant &value : m_commands) {
        const QVariantMap command = value.toMap();
        QMenu *&menu = menus[command["menu"].toString()];
        if (!menu)
            menu = parent.addMenu(command["menu"].toString());
        // The keys are only shown: as shortcuts of the menu, letters would be taken from text fields.
        menu->addAction(command["title"].toString() + u'\t' + command["keys"].toString(), this,
                        [this, id = command["id"].toString()] { Q_EMIT triggered(id); });
    }
}

NativeMenus::NativeMenus()
{
    connect(this, &NativeMenus::commandsChanged, this, [this] {
        m_bar = std::make_unique<QMenuBar>();
        if (m_bar->isNativeMenuBar())
            fill(*m_bar);
    });
}

void NativeMenus::popUp(QPointF globalPosition)
{
    m_popup = std::make_unique<QMenu>();
    fill(*m_popup);
    m_popup->popup(globalPosition.toPoint());
}

} // namespace dd

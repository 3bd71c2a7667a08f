import QtQuick
import Deaddrop

Rectangle {
    id: root

    required property bool focused

    radius: Theme.controlRadius
    color: Theme.surface
    border.width: root.focused ? 2 : 1
    border.color: root.focused ? Theme.accent : Theme.control
}

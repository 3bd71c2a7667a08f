import QtQuick
import QtQuick.Controls.Basic
import Deaddrop

ScrollBar {
    id: root

    visible: root.size < 1
    minimumSize: 0.05
    background: null
    contentItem: Rectangle {
        implicitWidth: 6
        implicitHeight: 6
        radius: 3
        color: root.hovered || root.pressed ? Theme.control : Theme.divider
    }
}

import QtQuick
import Deaddrop

Rectangle {
    id: root

    required property string name

    implicitWidth: label.x + label.width + 6
    implicitHeight: Theme.scaled(20)
    radius: Theme.chipRadius
    color: "transparent"
    border.color: Theme.divider

    Rectangle {
        x: 6
        anchors.verticalCenter: parent.verticalCenter
        width: 7
        height: 7
        radius: 4
        color: Theme.tint(root.name, true)
    }
    PlainLabel {
        id: label

        x: 18
        width: Math.min(implicitWidth, Theme.scaled(160))
        height: root.height
        text: Format.plain(root.name)
        font: Theme.caption
        color: Theme.textSecondary
    }
}

import QtQuick
import QtQuick.Layouts
import Deaddrop

Rectangle {
    id: root

    required property real fraction

    Layout.fillWidth: true
    implicitHeight: 6
    radius: 3
    color: Theme.hover
    Accessible.role: Accessible.ProgressBar
    Accessible.name: Math.round(100 * root.fraction) + "%"

    Rectangle {
        anchors.left: parent.left
        width: root.width * root.fraction
        height: root.height
        radius: root.radius
        color: root.fraction < 1 ? Theme.accentFill : Theme.success
    }
}

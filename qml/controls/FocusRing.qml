import QtQuick
import Deaddrop

Rectangle {
    anchors.fill: parent
    anchors.margins: -2
    radius: Theme.controlRadius + 2
    color: "transparent"
    border.width: 2
    border.color: Theme.accent
}

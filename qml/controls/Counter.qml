import QtQuick
import Deaddrop

// How many things wait. Hidden at zero.
Rectangle {
    id: root

    required property int count
    property bool alarming: false

    visible: root.count > 0
    implicitWidth: Math.max(implicitHeight, number.implicitWidth + Theme.padding)
    implicitHeight: Theme.scaled(18)
    radius: height / 2
    color: root.alarming ? Theme.danger : Theme.accentFill

    PlainLabel {
        id: number

        anchors.centerIn: parent
        text: root.count
        font: Theme.caption
        color: root.alarming ? Theme.canvas : Theme.textOnAccent
    }
}

import QtQuick
import QtQuick.Controls.Basic
import Deaddrop

// A check box whose state belongs to its owner: a click asks for the other one.
AbstractButton {
    id: root

    property bool ticked: false
    // Whether it is one of several choices that exclude each other.
    property bool isChoice: false

    implicitHeight: Theme.scaled(24)
    implicitWidth: root.text === "" ? root.implicitHeight : root.implicitContentWidth + root.leftPadding
    leftPadding: Theme.controlHeight
    focusPolicy: Qt.TabFocus
    Accessible.role: root.isChoice ? Accessible.RadioButton : Accessible.CheckBox
    Accessible.name: root.text
    Accessible.checked: root.ticked

    contentItem: PlainLabel {
        text: root.text
        color: root.enabled ? Theme.text : Theme.textMuted
    }
    indicator: Rectangle {
        x: Theme.small
        y: (root.height - height) / 2
        width: Theme.scaled(16)
        height: width
        radius: root.isChoice ? width / 2 : Theme.chipRadius
        color: !root.ticked ? "transparent" : root.enabled ? Theme.accentFill : Theme.control
        border.width: root.ticked ? 0 : 1
        border.color: Theme.control

        Icon {
            anchors.centerIn: parent
            name: root.ticked ? "check" : ""
            size: Theme.scaled(12)
            color: Theme.textOnAccent
        }
        FocusRing {
            visible: root.visualFocus
        }
    }
}

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Deaddrop

TextField {
    id: root

    Layout.fillWidth: true
    implicitHeight: Theme.controlHeight
    leftPadding: Theme.gap
    topPadding: 0
    bottomPadding: 0
    font: Theme.body
    color: Theme.text
    placeholderTextColor: Theme.textMuted
    selectionColor: Theme.accentFill
    selectedTextColor: Theme.textOnAccent
    selectByMouse: true
    Accessible.name: (root.parent as Field)?.label ?? root.placeholderText
    background: FieldFrame {
        focused: root.activeFocus
    }
}

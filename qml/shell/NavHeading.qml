import QtQuick
import QtQuick.Layouts
import Deaddrop

RowLayout {
    id: root

    required property string text
    property string action

    signal triggered

    Layout.topMargin: Theme.gap
    Layout.leftMargin: Theme.gap
    Layout.minimumHeight: Theme.scaled(24)

    Caption {
        Layout.fillWidth: true
        text: root.text
        font: Theme.caption
    }
    AppButton {
        objectName: "add"
        visible: root.action !== ""
        implicitHeight: Theme.scaled(24)
        quiet: true
        iconName: "plus"
        tip: root.action
        onClicked: root.triggered()
    }
}

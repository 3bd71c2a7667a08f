import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Deaddrop

// A row of a list that can be clicked.
AbstractButton {
    id: root

    default property alias content: row.data
    property bool current: false

    Layout.fillWidth: true
    implicitHeight: Math.max(Theme.controlHeight, row.implicitHeight + 2 * root.verticalPadding)
    horizontalPadding: Theme.gap
    verticalPadding: Theme.small
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.ListItem
    Accessible.name: root.text
    Keys.onReturnPressed: root.clicked()

    background: Rectangle {
        radius: Theme.controlRadius
        color: root.current ? Theme.selected : root.hovered ? Theme.hover : "transparent"

        FocusRing {
            anchors.margins: 0
            visible: root.visualFocus
        }
    }

    RowLayout {
        id: row

        x: root.leftPadding
        y: root.topPadding
        width: root.availableWidth
        height: root.availableHeight
        spacing: Theme.gap
    }
}

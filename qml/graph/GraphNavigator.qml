import QtQuick
import QtQuick.Layouts
import Deaddrop

// The minimap, and the buttons that zoom.
Surface {
    id: root

    required property GraphCanvas view
    readonly property rect seen: root.view.viewport

    width: column.implicitWidth + 2 * Theme.small
    height: column.implicitHeight + 2 * Theme.small

    ColumnLayout {
        id: column

        x: Theme.small
        y: Theme.small
        spacing: Theme.tiny

        GraphMinimap {
            id: map

            objectName: "minimap"
            Layout.alignment: Qt.AlignHCenter
            Layout.preferredWidth: Math.max(1, Math.round(Math.min(Theme.scaled(140), Theme.scaled(120) * root.view.aspect)))
            Layout.preferredHeight: Math.max(1, Math.round(Math.min(Theme.scaled(120), Theme.scaled(140) / root.view.aspect)))
            Layout.margins: Theme.small
            visible: root.seen.x > 0 || root.seen.y > 0 || root.seen.x + root.seen.width < 1 || root.seen.y + root.seen.height < 1
            model: root.view.model
            ink: Theme.control
            clip: true

            Rectangle {
                x: Math.max(0, root.seen.x) * map.width
                y: Math.max(0, root.seen.y) * map.height
                width: Math.max(4, Math.min(1, root.seen.x + root.seen.width) * map.width - x)
                height: Math.max(4, Math.min(1, root.seen.y + root.seen.height) * map.height - y)
                color: "transparent"
                border.color: Theme.accent
                border.width: 2
            }
            MouseArea {
                anchors.fill: parent
                onPressed: mouse => root.view.centreOn(mouse.x / map.width, mouse.y / map.height)
                onPositionChanged: mouse => root.view.centreOn(mouse.x / map.width, mouse.y / map.height)
            }
        }
        RowLayout {
            spacing: 0

            AppButton {
                quiet: true
                iconName: "minus"
                tip: qsTr("Zoom out (−)")
                onClicked: root.view.zoomBy(0.8)
            }
            Caption {
                Layout.fillWidth: true
                Layout.minimumWidth: Theme.rowHeight
                horizontalAlignment: Text.AlignHCenter
                text: Math.round(root.view.zoom * 100) + "%"
            }
            AppButton {
                quiet: true
                iconName: "plus"
                tip: qsTr("Zoom in (+)")
                onClicked: root.view.zoomBy(1.25)
            }
            AppButton {
                objectName: "fit"
                quiet: true
                iconName: "fit"
                tip: qsTr("Fit (0)")
                onClicked: root.view.fit()
            }
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Deaddrop

Rectangle {
    id: root

    required property var file
    readonly property var statuses: ({
            added: qsTr("New"),
            deleted: qsTr("Deleted"),
            renamed: qsTr("Renamed")
        })

    signal foldRequested
    signal markRequested

    objectName: "heading " + root.file.path
    implicitHeight: row.implicitHeight + 2 * Theme.small
    color: Theme.sidebar

    RowLayout {
        id: row

        x: Theme.small
        y: Theme.small
        width: root.width - Theme.margin - Theme.small
        spacing: Theme.gap

        AppButton {
            quiet: true
            iconName: root.file.folded ? "chevron-right" : "chevron"
            tip: root.file.folded ? qsTr("Show the lines") : qsTr("Hide the lines")
            onClicked: root.foldRequested()
        }
        ColumnLayout {
            spacing: Theme.tiny

            PlainLabel {
                Layout.fillWidth: true
                text: Format.line((root.file.status === "renamed" ? root.file.oldPath + " → " : "") + root.file.path)
                font: Theme.code
                elide: Text.ElideMiddle
            }
            Badge {
                objectName: "warnings"
                visible: Boolean(root.file.warnings)
                iconName: "alert"
                ink: Theme.warning
                text: root.file.warnings ?? ""
            }
        }
        Caption {
            text: root.file.repo + (root.statuses[root.file.status] ? " · " + root.statuses[root.file.status] : "")
        }
        ChangeSize {
            added: root.file.added ?? 0
            removed: root.file.removed ?? 0
        }
        Tick {
            objectName: "reviewed"
            text: qsTr("Reviewed")
            ticked: root.file.reviewed ?? false
            onClicked: root.markRequested()
        }
    }
    Divider {
        width: parent.width
    }
    Divider {
        anchors.bottom: parent.bottom
        width: parent.width
    }
}

import QtQuick
import QtQuick.Layouts
import Deaddrop

Rectangle {
    id: root

    required property changedFile file
    readonly property string status: root.file.isNew ? qsTr("New") : root.file.isDeleted ? qsTr("Deleted") : root.file.isRenamed ? qsTr("Renamed") : ""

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
                text: Format.line((root.file.isRenamed ? root.file.oldPath + " → " : "") + root.file.path)
                font: Theme.code
                elide: Text.ElideMiddle
            }
            Badge {
                objectName: "warnings"
                visible: root.file.warnings !== ""
                iconName: "alert"
                ink: Theme.warning
                text: root.file.warnings
            }
        }
        Caption {
            text: root.file.repo + (root.status ? " · " + root.status : "")
        }
        ChangeSize {
            added: root.file.added
            removed: root.file.removed
        }
        Tick {
            objectName: "reviewed"
            text: qsTr("Reviewed")
            ticked: root.file.reviewed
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

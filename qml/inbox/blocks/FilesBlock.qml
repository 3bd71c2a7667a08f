pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// The files that an order's commits changed, those that deserve a closer look first. The diff follows it.
Item {
    id: root

    required property CodeModel changes
    readonly property ChangedFileList files: root.changes.files

    signal fileRequested(file: int)

    objectName: "changed files"
    height: column.height + Theme.padding

    Column {
        id: column

        width: root.width
        spacing: Theme.tiny

        RowLayout {
            width: root.width
            height: Theme.scaled(24)

            PlainLabel {
                Layout.fillWidth: true
                text: root.changes.loading ? qsTr("Reading the changes…") : qsTr("The changed files")
                font: Theme.metaStrong
                color: Theme.textSecondary
            }
            ChangeSize {
                added: root.files.added
                removed: root.files.removed
            }
        }
        Callout {
            width: root.width
            text: root.changes.problem.text || root.changes.notes
            ink: root.changes.problem.text ? Theme.danger : Theme.warning
        }
        Repeater {
            model: root.files.foremost

            RowButton {
                id: row

                required property changedFile modelData

                objectName: "file " + row.text
                x: -Theme.gap
                width: root.width + 2 * Theme.gap
                implicitHeight: Theme.scaled(24)
                text: row.modelData.path
                onClicked: root.fileRequested(row.modelData.index)

                Icon {
                    name: row.modelData.warnings ? "alert" : "file"
                    size: Theme.scaled(14)
                    color: row.modelData.warnings ? Theme.warning : Theme.textMuted
                }
                PlainLabel {
                    Layout.fillWidth: true
                    text: Format.line(row.text)
                    elide: Text.ElideMiddle
                    font: Theme.code
                }
                Caption {
                    Layout.maximumWidth: root.width / 2
                    text: row.modelData.warnings
                    color: Theme.warning
                }
                ChangeSize {
                    added: row.modelData.added
                    removed: row.modelData.removed
                }
            }
        }
        Caption {
            visible: root.files.count > root.files.foremost.length
            text: qsTr("And %n more, below", "", root.files.count - root.files.foremost.length)
        }
    }
}

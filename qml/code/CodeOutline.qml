pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// The commits and the files of a review.
Item {
    id: root

    required property var commits
    required property var files
    required property string commit

    signal commitPicked(sha: string)
    signal filePicked(file: int)

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        spacing: Theme.tiny

        RowButton {
            id: everything

            text: qsTr("All commits")
            current: root.commit === ""
            onClicked: root.commitPicked("")

            PlainLabel {
                Layout.fillWidth: true
                text: everything.text
                font: Theme.strong
            }
            Caption {
                text: root.commits.length
            }
        }
        RowList {
            id: commitList

            Layout.fillHeight: false
            Layout.preferredHeight: Math.min(commitList.contentHeight, root.height * 0.4)
            model: root.commits
            delegate: RowButton {
                id: entry

                required property var modelData

                objectName: "commit " + entry.text
                width: commitList.width
                text: entry.modelData.subject
                current: root.commit === entry.modelData.sha
                onClicked: root.commitPicked(entry.modelData.sha)

                CommitSummary {
                    commit: entry.modelData
                }
            }
        }
        SectionTitle {
            Layout.leftMargin: Theme.gap
            Layout.bottomMargin: Theme.small
            text: qsTr("Files: %1 of %2 reviewed").arg(root.files.filter(file => file.reviewed).length).arg(root.files.length)
        }
        RowList {
            id: fileList

            model: root.files.length
            delegate: RowButton {
                id: item

                required property int index
                readonly property var file: root.files[item.index] ?? ({})

                objectName: "file " + item.text
                width: fileList.width
                text: item.file.path ?? ""
                onClicked: root.filePicked(item.index)

                Icon {
                    name: item.file.reviewed ? "check" : item.file.warnings ? "alert" : "file"
                    color: item.file.reviewed ? Theme.success : item.file.warnings ? Theme.warning : Theme.textMuted
                }
                PlainLabel {
                    Layout.fillWidth: true
                    text: Format.line(item.text)
                    elide: Text.ElideLeft
                    font: Theme.meta
                }
                ChangeSize {
                    added: item.file.added ?? 0
                    removed: item.file.removed ?? 0
                }
            }
        }
    }
    Divider {
        anchors.right: parent.right
        height: parent.height
    }
}

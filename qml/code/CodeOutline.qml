pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// The commits and the files of a review.
Item {
    id: root

    required property ReviewCommitList commits
    required property ChangedFileList files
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
                text: root.commits.count
            }
        }
        RowList {
            id: commitList

            Layout.fillHeight: false
            Layout.preferredHeight: Math.min(commitList.contentHeight, root.height * 0.4)
            model: root.commits
            delegate: RowButton {
                id: entry

                required property reviewCommit commit

                objectName: "commit " + entry.text
                width: commitList.width
                text: entry.commit.subject
                current: root.commit === entry.commit.sha
                onClicked: root.commitPicked(entry.commit.sha)

                CommitSummary {
                    commit: entry.commit
                }
            }
        }
        SectionTitle {
            Layout.leftMargin: Theme.gap
            Layout.bottomMargin: Theme.small
            text: qsTr("Files: %1 of %2 reviewed").arg(root.files.reviewedCount).arg(root.files.count)
        }
        RowList {
            id: fileList

            model: root.files
            delegate: RowButton {
                id: item

                required property changedFile file

                objectName: "file " + item.text
                width: fileList.width
                text: item.file.path
                onClicked: root.filePicked(item.file.index)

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
                    added: item.file.added
                    removed: item.file.removed
                }
            }
        }
    }
    Divider {
        anchors.right: parent.right
        height: parent.height
    }
}

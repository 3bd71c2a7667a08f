import QtQuick
import QtQuick.Layouts
import Deaddrop

// What to say about the selected lines: a comment, or a new issue.
Rectangle {
    id: root

    required property CodeModel changes
    required property string issue
    readonly property var selection: root.changes.selection
    readonly property var request: ({
            ref: root.issue || root.changes.subject,
            "in": root.changes.subject,
            file: root.selection.file,
            lines: root.selection.lines,
            removed: root.selection.removed,
            text: note.text
        })

    signal issueRequested(issue: string)

    function finish(): void {
        note.text = "";
        root.changes.select(-1, CodeModel.Both, false);
    }

    Layout.fillWidth: true
    visible: root.selection.file !== undefined
    implicitHeight: column.implicitHeight + 2 * Theme.padding
    color: Theme.surface

    Task {
        id: commenter

        operation: "review comment"
        onSucceeded: {
            root.finish();
            Workspace.notice(qsTr("Your comment is on the issue."));
        }
    }
    ColumnLayout {
        id: column

        x: Theme.margin
        y: Theme.padding
        width: root.width - 2 * Theme.margin
        spacing: Theme.gap

        TextBox {
            id: note

            objectName: "line note"
            lines: 2
            placeholderText: qsTr("Say something about these lines…")
            onSubmitted: {
                if (send.visible && send.enabled)
                    send.clicked();
            }
        }
        Callout {
            text: commenter.problem.text
            ink: Theme.danger
        }
        RowLayout {
            spacing: Theme.gap

            Caption {
                objectName: "selected lines"
                Layout.fillWidth: true
                text: Format.line((root.selection.removed ? qsTr("%1, old lines %2") : qsTr("%1, lines %2")).arg(root.selection.path ?? "").arg(root.selection.lines ?? ""))
                elide: Text.ElideLeft
            }
            AppButton {
                quiet: true
                text: qsTr("Cancel")
                onClicked: root.changes.select(-1, CodeModel.Both, false)
            }
            AppButton {
                objectName: "file from lines"
                text: qsTr("File an issue…")
                onClicked: {
                    filer.open();
                    titleInput.forceActiveFocus();
                }
            }
            AppButton {
                id: send

                objectName: "comment on lines"
                visible: root.issue !== ""
                text: qsTr("Comment")
                primary: true
                enabled: note.text.trim() !== "" && !commenter.busy
                onClicked: commenter.run(root.request)
            }
        }
    }
    Divider {
        width: parent.width
    }
    FormDialog {
        id: filer

        title: qsTr("File an issue about these lines")
        explanation: qsTr("The lines and your note become its description.")
        confirm: qsTr("Create issue")
        operation: "review file"
        acceptable: titleInput.text.trim() !== ""
        args: Object.assign({
            title: titleInput.text
        }, root.request)
        onSucceeded: reply => {
            titleInput.clear();
            root.finish();
            root.issueRequested(reply.id);
        }

        Input {
            id: titleInput

            objectName: "title input"
            placeholderText: qsTr("Title")
            onAccepted: filer.submit()
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Deaddrop

// What to say about the selected lines: a comment, or a new issue.
Rectangle {
    id: root

    required property CodeReview review
    // Whether typing goes to it as soon as a line is selected.
    property bool takesFocus: false
    readonly property selectedLines selection: root.review.changes.selection

    Layout.fillWidth: true
    visible: root.selection.lines !== ""
    implicitHeight: column.implicitHeight + 2 * Theme.padding
    color: Theme.surface
    onSelectionChanged: {
        if (root.takesFocus && root.selection.lines !== "")
            note.edit();
    }
    Keys.onEscapePressed: event => {
        event.accepted = root.takesFocus;
        root.review.changes.deselect();
    }

    Connections {
        function onRemarked(): void {
            note.text = "";
        }

        function onFiled(): void {
            titleInput.clear();
        }

        target: root.review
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
            onTextChanged: root.review.note = note.text
            onSubmitted: root.review.comment()
        }
        Paragraph {
            text: qsTr("Your words are sent with these lines. Agents and the gatekeeper can read both.")
            font: Theme.meta
            color: Theme.textMuted
        }
        Callout {
            objectName: "quoted findings"
            text: Format.alarms(root.selection.text)
            ink: Theme.warning
        }
        Callout {
            text: root.review.commenting.problem.text
            ink: Theme.danger
        }
        RowLayout {
            spacing: Theme.gap

            Caption {
                objectName: "selected lines"
                Layout.fillWidth: true
                text: Format.line((root.selection.removed ? qsTr("%1, old lines %2") : /\D/.test(root.selection.lines) ? qsTr("%1, lines %2") : qsTr("%1, line %2")).arg(root.selection.path).arg(root.selection.lines))
                elide: Text.ElideLeft
            }
            AppButton {
                quiet: true
                text: qsTr("Cancel")
                onClicked: root.review.changes.deselect()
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
                objectName: "comment on lines"
                visible: root.review.issue !== ""
                text: qsTr("Comment")
                primary: true
                enabled: root.review.canComment
                onClicked: root.review.comment()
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
        write: root.review.filing
        acceptable: titleInput.text.trim() !== ""
        onSubmitted: root.review.fileIssue(titleInput.text)

        Field {
            label: qsTr("Title")

            Input {
                id: titleInput

                objectName: "title input"
                onAccepted: filer.submit()
            }
        }
    }
}

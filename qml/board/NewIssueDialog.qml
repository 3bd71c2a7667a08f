import QtQuick
import QtQuick.Layouts
import Deaddrop

FormDialog {
    id: root

    required property Desk navigation
    property string parentIssue

    function compose(lane: string, parentIssue: string): void {
        lanePicker.current = lane;
        root.parentIssue = parentIssue;
        root.open();
        titleInput.forceActiveFocus();
    }

    title: root.parentIssue === "" ? qsTr("New issue") : qsTr("New sub-issue")
    confirm: qsTr("Create issue")
    operation: "issue new"
    acceptable: titleInput.text.trim() !== ""
    args: ({
            title: titleInput.text,
            body: bodyBox.text,
            lane: lanePicker.current,
            tag: tagInput.text.split(",").filter(tag => tag.trim() !== "")
        })
    onSucceeded: reply => {
        titleInput.clear();
        tagInput.clear();
        bodyBox.text = "";
        if (root.parentIssue === "")
            root.navigation.open(reply.id);
        else
            linker.run({
                ref: root.parentIssue,
                kind: "parent-of",
                target: reply.id
            });
    }

    Task {
        id: linker

        operation: "issue link"
        announcesErrors: true
    }
    Draft {
        key: "new title"
        text: titleInput.text
        onRestored: text => titleInput.text = text
    }
    Draft {
        key: "new body"
        text: bodyBox.text
        onRestored: text => bodyBox.text = text
    }
    Input {
        id: titleInput

        objectName: "title input"
        implicitHeight: Theme.rowHeight
        font: Theme.prose
        placeholderText: qsTr("Title")
        onAccepted: root.submit()
    }
    MarkdownEditor {
        id: bodyBox

        inputName: "body input"
        lines: 6
        placeholderText: qsTr("Description, in Markdown")
        onSubmitted: root.submit()
        onImagePasted: Workspace.notice(qsTr("Create the issue first, and then paste the image."))

        Picker {
            id: lanePicker

            options: root.navigation.catalogue.laneChoices
            tip: qsTr("Lane")
            onPicked: id => lanePicker.current = id
        }
        Input {
            id: tagInput

            Layout.fillWidth: false
            Layout.preferredWidth: Theme.scaled(200)
            placeholderText: qsTr("Tags, separated by commas")
            onAccepted: root.submit()
        }
    }
}

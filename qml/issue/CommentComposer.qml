import QtQuick
import QtQuick.Layouts
import Deaddrop

MarkdownEditor {
    id: root

    required property string issueId
    required property bool reachesGatekeeper
    // Why an image was refused.
    required property string problem
    property string sendingId

    signal sent
    signal imageRequested

    function send(): void {
        if (root.text.trim() === "" || task.busy)
            return;
        root.sendingId = root.issueId;
        task.run({
            ref: root.issueId,
            text: root.text
        });
    }

    Layout.margins: Theme.margin
    Layout.topMargin: Theme.gap
    inputName: "comment input"
    lines: 2
    placeholderText: qsTr("Write a comment, or paste an image…")
    error: task.problem.text || root.problem
    note: root.reachesGatekeeper ? qsTr("Agents and the gatekeeper can read this.") : ""
    onSubmitted: root.send()

    Draft {
        key: root.issueId === "" ? "" : "comment " + root.issueId
        text: root.text
        onRestored: text => {
            root.text = text;
            task.clear();
        }
    }
    Task {
        id: task

        operation: "issue comment"
        onSucceeded: {
            Preferences.setDraft("comment " + root.sendingId, "");
            if (root.sendingId === root.issueId)
                root.text = "";
            root.sent();
        }
    }
    AppButton {
        quiet: true
        iconName: "image"
        tip: qsTr("Attach an image…")
        onClicked: root.imageRequested()
    }
    AppButton {
        objectName: "send comment"
        text: qsTr("Comment")
        tip: Format.keys("Ctrl+Enter")
        primary: true
        enabled: root.text.trim() !== "" && !task.busy
        onClicked: root.send()
    }
}

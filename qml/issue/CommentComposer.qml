import QtQuick
import QtQuick.Layouts
import Deaddrop

MarkdownEditor {
    id: root

    required property Project project
    required property string issueId
    required property bool reachesGatekeeper
    // Why an image was refused.
    required property string problem

    signal sent
    signal imageRequested

    Layout.margins: Theme.margin
    Layout.topMargin: Theme.gap
    inputName: "comment input"
    lines: 2
    placeholderText: qsTr("Write a comment, or paste an image…")
    error: sender.sending.problem.text || root.problem
    note: root.reachesGatekeeper ? qsTr("Agents and the gatekeeper can read this.") : ""
    onSubmitted: sender.send()

    Draft {
        key: root.issueId === "" ? "" : "comment " + root.issueId
        text: root.text
        onRestored: text => {
            root.text = text;
            sender.sending.clear();
        }
    }
    CommentSender {
        id: sender

        project: root.project
        issue: root.issueId
        text: root.text
        onSent: issue => {
            Preferences.setDraft("comment " + issue, "");
            if (issue === root.issueId)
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
        enabled: sender.canSend
        onClicked: sender.send()
    }
}

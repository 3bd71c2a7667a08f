import QtQuick
import QtQuick.Layouts
import Deaddrop

ColumnLayout {
    id: root

    required property string issueId
    required property bool reachesGatekeeper
    // Unsent text, by issue, so that looking at another issue loses nothing.
    property var drafts: ({})
    property string shownId
    property string sendingId
    signal sent

    function send(): void {
        if (box.text.trim() === "" || task.busy)
            return;
        root.sendingId = root.issueId;
        task.run({
            ref: root.issueId,
            text: box.text
        });
    }

    Layout.fillHeight: false
    Layout.margins: Theme.margin
    Layout.topMargin: Theme.gap
    spacing: Theme.gap
    onIssueIdChanged: {
        root.drafts[root.shownId] = box.text;
        root.shownId = root.issueId;
        box.text = root.drafts[root.issueId] ?? "";
        task.error = "";
    }

    Task {
        id: task

        operation: "issue comment"
        onSucceeded: {
            delete root.drafts[root.sendingId];
            if (root.sendingId === root.issueId)
                box.text = "";
            root.sent();
        }
    }
    TextBox {
        id: box

        objectName: "comment input"
        lines: 2
        placeholderText: qsTr("Write a comment…")
        onSubmitted: root.send()
    }
    Callout {
        objectName: "comment error"
        text: task.error
        ink: Theme.danger
    }
    RowLayout {
        Caption {
            Layout.fillWidth: true
            text: root.reachesGatekeeper ? qsTr("Agents and the gatekeeper can read this.") : ""
        }
        AppButton {
            objectName: "send comment"
            text: qsTr("Comment")
            tip: qsTr("Ctrl+Enter")
            primary: true
            enabled: box.text.trim() !== "" && !task.busy
            onClicked: root.send()
        }
    }
}

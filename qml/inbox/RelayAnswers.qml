import QtQuick
import Deaddrop

// Carries out a person's answers to relays. Each acts on the ids it was opened with, whatever arrives later.
Item {
    id: root

    required property Project project
    property var ids: []
    property var approving: []
    // The orders that have been dropped from the plan that is being approved.
    property list<string> dropped
    readonly property bool busy: approver.busy || responses.busy
    signal decided(ids: var)

    function approve(ids: var, needsOverride: bool): void {
        root.ids = ids;
        if (needsOverride) {
            overrider.operation = "relay approve";
            overrider.more = {};
            overrider.open();
            overrideBox.edit();
            return;
        }
        root.approving = ids;
        approver.run({
            id: ids,
            drop: Array.from(root.dropped)
        });
        root.dropped = [];
    }

    function reject(ids: var, title: string): void {
        rejecter.title = title;
        root.ids = ids;
        taking.ofRejection(ids);
        rejecter.open();
        reasonBox.edit();
    }

    function answer(relay: RelayCard, answer: string, about: string): void {
        if (answer === "approve") {
            root.dropped = relay.outbound && !relay.overrides ? relay.ownDropped : [];
            root.approve([relay.key], relay.overrides);
        } else if (answer.startsWith("accept") && relay.overrides) {
            root.approve([relay.key], true);
            overrider.operation = "relay accept";
            overrider.more = {
                "without-note": answer !== "accept"
            };
        } else if (answer === "reject" && (relay.mismatch || relay.silent)) {
            root.approving = [relay.key];
            settler.run({
                id: root.approving
            });
        } else if (answer === "reject") {
            root.reject([relay.key], qsTr("Reject the relay from %1 on %2").arg(relay.author).arg(relay.issue || qsTr("the project's settings")));
        } else if (answer === "edit" && relay.editable) {
            root.ids = [relay.key];
            editor.edit(relay);
        } else if (answer === "ask" && relay.askable) {
            prompter.issueId = relay.issueId;
            prompter.open();
            questionBox.edit();
        } else {
            responses.respond(relay, answer, about);
        }
    }

    RelayResponses {
        id: responses

        onDecided: id => root.decided([id])
    }
    Task {
        id: approver

        operation: "relay approve"
        announcesErrors: true
        onSucceeded: root.decided(root.approving)
    }
    Task {
        id: settler

        operation: "relay reject"
        announcesErrors: true
        onSucceeded: root.decided(root.approving)
    }
    FormDialog {
        id: rejecter

        title: ""
        explanation: qsTr("It will not pass the gate. Its author can read your reason.")
        confirm: qsTr("Reject")
        acceptable: taking.isKnown
        operation: "relay reject"
        args: ({
                id: root.ids,
                reason: reasonBox.text
            })
        onSucceeded: {
            reasonBox.text = "";
            root.decided(root.ids);
        }

        TakenLines {
            nothing: qsTr("Nothing comes off the board: a draft was never on it.")
            preview: TakingPreview {
                id: taking

                project: root.project
                active: rejecter.visible
            }
        }
        TextBox {
            id: reasonBox

            objectName: "reason input"
            placeholderText: qsTr("Reason (optional)")
            onSubmitted: rejecter.submit()
        }
    }
    FormDialog {
        id: overrider

        property var more: ({})

        title: qsTr("Override the auditors")
        explanation: qsTr("Your reason is signed and kept in the history of decisions.")
        confirm: qsTr("Override and approve")
        operation: "relay approve"
        acceptable: overrideBox.text.trim() !== ""
        args: Object.assign({
            id: root.ids,
            override: overrideBox.text
        }, overrider.more)
        onSucceeded: {
            overrideBox.text = "";
            root.decided(root.ids);
        }

        TextBox {
            id: overrideBox

            objectName: "override input"
            placeholderText: qsTr("Reason")
            onSubmitted: overrider.submit()
        }
    }
    FormDialog {
        id: prompter

        property string issueId

        title: qsTr("Ask about this relay")
        explanation: qsTr("Your question is a comment on the issue, which the gatekeeper can read too. The relay keeps waiting.")
        confirm: qsTr("Comment")
        operation: "issue comment"
        acceptable: questionBox.text.trim() !== ""
        args: ({
                ref: prompter.issueId,
                text: questionBox.text
            })
        onSucceeded: reply => {
            questionBox.text = "";
            if (!reply.warning)
                Workspace.notice(qsTr("Your question is on the issue."));
        }

        TextBox {
            id: questionBox

            objectName: "question input"
            placeholderText: qsTr("Question")
            onSubmitted: prompter.submit()
        }
    }
    EditRelayDialog {
        id: editor

        onSucceeded: root.decided(root.ids)
    }
}

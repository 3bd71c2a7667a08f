import QtQuick
import Deaddrop

// The dialogs of the inbox's verbs. Each is about what was on show when it opened, whatever arrives later.
Item {
    id: root

    required property InboxActions actions
    readonly property Project project: root.actions.project
    readonly property ProjectStatus status: root.actions.pane.list.chosenStatus
    // The ids of the relays that the reason was typed for.
    property string reasonIsFor

    signal closed

    // What these show is of one project, and must not be signed in the next.
    onProjectChanged: {
        quarantiner.close();
        writeOff.close();
        rejecter.close();
        members.close();
    }

    Connections {
        function onFormRequested(verb: int, about: string): void {
            if (verb === Verb.Reject) {
                // A reason that could not be written is still there for the next try.
                if (root.reasonIsFor !== String(root.actions.relays))
                    reason.text = "";
                root.reasonIsFor = String(root.actions.relays);
                taking.ofRejection(root.actions.relays);
                rejecter.open();
                reason.edit();
            } else if (verb === Verb.Run) {
                runner.open();
            } else if (verb === Verb.Reword) {
                reworder.begin(about);
            } else if (people.choose(about)) {
                verb === Verb.Admit ? members.enrol() : members.revoke();
            }
        }
        function onQuarantineRequested(lines: list<string>): void {
            quarantine.chooseLines(lines);
        }
        function onPurgeRequested(): void {
            quarantine.chooseJunk();
        }
        function onWriteOffRequested(): void {
            writeOff.open();
        }

        target: root.actions
    }
    FormDialog {
        id: rejecter

        //: %1 is a title in quotation marks, or a count such as "3 relays".
        title: (root.actions.restores ? qsTr("Restore %1") : qsTr("Reject %1")).arg(root.actions.subject)
        explanation: qsTr("It does not pass the gate. Its author can read your reason.")
        confirm: root.actions.restores ? qsTr("Restore") : qsTr("Reject")
        destructive: true
        acceptable: taking.isKnown
        onSubmitted: {
            rejecter.close();
            root.actions.reject(reason.text);
        }
        onClosed: root.closed()

        Callout {
            objectName: "side effect"
            text: root.actions.sideEffect
            ink: Theme.warning
        }
        TakenLines {
            nothing: qsTr("Nothing comes off the board, since this was never on it.")
            preview: TakingPreview {
                id: taking

                project: root.project
                active: rejecter.visible
            }
        }
        Field {
            label: qsTr("Reason (optional)")

            TextBox {
                id: reason

                objectName: "reason input"
                lines: 2
                onSubmitted: rejecter.submit()
            }
        }
    }
    FormDialog {
        id: runner

        //: %1 is the title of a plan, in quotation marks. Its agents go on with no further approval.
        title: qsTr("Let %1 run").arg(root.actions.subject)
        confirm: qsTr("Approve and let it run")
        onSubmitted: {
            runner.close();
            root.actions.run(terms.until);
        }
        onClosed: root.closed()

        RunTerms {
            id: terms
        }
    }
    RewordDialog {
        id: reworder

        pane: root.actions.pane
        onClosed: root.closed()
    }
    People {
        id: people

        project: root.project
        active: root.visible && root.status.requests > 0
    }
    MemberDialogs {
        id: members

        form: people.chosen
        onDecided: root.actions.moveOn()
        onClosed: root.closed()
    }
    QuarantineDialog {
        id: quarantiner

        mayPurge: root.status.isOwner
        form: QuarantineForm {
            id: quarantine

            project: root.project
            active: quarantiner.visible
            onTaken: root.actions.moveOn()
        }
        onClosed: root.closed()
    }
    WriteOffDialog {
        id: writeOff

        security: Security {
            project: root.project
            status: root.status
            active: false
            writingOff.onFinished: root.actions.moveOn()
        }
        onClosed: root.closed()
    }
}

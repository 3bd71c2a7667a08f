import QtQuick
import Deaddrop

// Takes an approval back, after showing what that takes.
FormDialog {
    id: root

    required property Project project
    property string decision

    function offer(decision: string): void {
        root.decision = decision;
        preview.ofWithdrawal(decision);
        reason.clear();
        root.open();
        reason.forceActiveFocus();
    }

    title: qsTr("Withdraw this approval")
    explanation: qsTr("It leaves the gatekeeper's view and the board. Whoever has read it already still knows it.")
    confirm: qsTr("Withdraw")
    acceptable: preview.isKnown
    destructive: true
    write: history.reversing
    onSubmitted: history.withdraw(root.decision, reason.text)

    DecisionHistory {
        id: history

        project: root.project
        active: false
    }
    TakenLines {
        preview: TakingPreview {
            id: preview

            project: root.project
            active: root.visible
        }
    }
    Field {
        label: qsTr("Reason (optional)")

        Input {
            id: reason

            onAccepted: root.submit()
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Deaddrop

RowList {
    id: root

    required property bool mayDecide
    required property Project project
    property string chosen
    property string chosenText

    signal issueRequested(issue: string)

    model: history.decisions
    topMargin: Theme.gap
    bottomMargin: Theme.section
    onAtYEndChanged: {
        if (root.atYEnd)
            history.readMore();
    }
    delegate: HistoryRow {
        id: row

        width: root.width
        mayDecide: root.mayDecide
        onOpenRequested: root.issueRequested(row.issue)
        onWithdrawRequested: withdrawer.offer(row.key)
        onLiftRequested: {
            root.chosen = row.key;
            root.chosenText = row.text || row.sentence;
            lifter.open();
        }
    }

    DecisionHistory {
        id: history

        project: root.project
        active: root.visible
    }
    EmptyState {
        parent: root
        visible: history.loaded && root.count === 0
        iconName: "clock"
        title: qsTr("No decisions yet")
        text: qsTr("What people approve, answer and reject is listed here.")
    }
    WithdrawDialog {
        id: withdrawer

        project: root.project
    }
    FormDialog {
        id: lifter

        title: qsTr("Put this back")
        explanation: qsTr("It returns to the board. What had been approved returns to the gatekeeper, and the rest to the inbox.")
        confirm: qsTr("Put back")
        write: history.reversing
        onSubmitted: history.lift(root.chosen)

        Callout {
            iconName: "undo"
            text: root.chosenText
        }
    }
}

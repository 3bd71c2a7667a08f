pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Deaddrop

ListView {
    id: root

    required property bool mayDecide
    required property Project project
    property int limit: 100
    property string chosen
    property string chosenText
    signal issueRequested(issue: string)

    model: HistoryModel {
        source: query
    }
    spacing: Theme.gap
    topMargin: Theme.margin
    bottomMargin: Theme.section
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    ScrollBar.vertical: Scroller {}
    onAtYEndChanged: {
        if (root.atYEnd && root.count === root.limit)
            root.limit += 100;
    }
    delegate: HistoryRow {
        id: row

        transform: Translate {
            x: Math.round((root.width - row.width) / 2)
        }
        width: Math.min(root.width - 2 * Theme.section, Theme.columnWidth)
        mayDecide: root.mayDecide
        onOpenRequested: root.issueRequested(row.issue)
        onWithdrawRequested: withdrawer.offer(row.key)
        onLiftRequested: {
            root.chosen = row.key;
            root.chosenText = Format.plain(row.text || row.sentence);
            lifter.open();
        }
    }

    LiveQuery {
        id: query

        operation: "relay history"
        active: root.visible
        args: ({
                limit: root.limit
            })
    }
    WithdrawDialog {
        id: withdrawer

        project: root.project
    }
    FormDialog {
        id: lifter

        title: qsTr("Put these lines back")
        explanation: qsTr("They return to the board. What had been approved returns to the gatekeeper's view, and the rest to the inbox.")
        confirm: qsTr("Put back")
        operation: "quarantine lift"
        args: ({
                decision: root.chosen
            })

        Callout {
            iconName: "undo"
            text: root.chosenText
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Deaddrop

FocusScope {
    id: root

    required property ProjectStatus status
    // "urgent", "quiet" or "history".
    property string tab: "urgent"
    readonly property int shownAtMost: 200
    readonly property int waiting: root.tab === "urgent" ? root.status.needsPerson - root.status.requests : root.status.quiet
    signal issueRequested(issue: string)
    signal viewRequested(view: string)

    LiveQuery {
        id: query

        operation: "relay list"
        active: root.visible && root.tab !== "history"
        args: ({
                limit: root.shownAtMost,
                urgent: root.tab === "urgent"
            })
    }
    InboxModel {
        id: inbox

        source: query
        urgent: root.tab === "urgent"
    }
    RelayAnswers {
        id: answers

        project: root.status.project
        onDecided: ids => {
            inbox.dismiss(ids);
            list.forceActiveFocus();
            if (ids.includes(list.currentKey))
                list.step(0);
        }
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        ViewHeader {
            title: inbox.picked.length > 0 && root.width < Theme.columnWidth ? "" : qsTr("Inbox")

            AppButton {
                objectName: "tab urgent"
                quiet: true
                checked: root.tab === "urgent"
                text: root.status.needsPerson > 0 ? qsTr("Needs you  %1").arg(root.status.needsPerson) : qsTr("Needs you")
                onClicked: root.tab = "urgent"
            }
            AppButton {
                objectName: "tab quiet"
                quiet: true
                checked: root.tab === "quiet"
                text: root.status.quiet > 0 ? qsTr("Quiet activity  %1").arg(root.status.quiet) : qsTr("Quiet activity")
                onClicked: root.tab = "quiet"
            }
            AppButton {
                objectName: "tab history"
                quiet: true
                checked: root.tab === "history"
                text: qsTr("History")
                onClicked: root.tab = "history"
            }
            Spacer {}
            RowLayout {
                visible: inbox.picked.length > 0 && root.tab !== "history"
                enabled: list.armed
                spacing: Theme.gap

                AppButton {
                    objectName: "reject picked"
                    text: qsTr("Reject %1…").arg(inbox.picked.length)
                    ink: Theme.danger
                    onClicked: answers.reject(inbox.picked, qsTr("Reject the selected relays: %1").arg(inbox.picked.length))
                }
                AppButton {
                    objectName: "approve picked"
                    text: qsTr("Approve %1").arg(inbox.approvable.length)
                    enabled: inbox.approvable.length > 0
                    primary: true
                    onClicked: answers.approve(inbox.approvable, false)
                }
            }
            AppButton {
                objectName: "pick all"
                visible: root.status.mayDecide && root.tab !== "history" && (inbox.picked.length > 0 || (root.tab === "quiet" && inbox.count > 1))
                enabled: list.armed
                quiet: true
                text: inbox.picked.length > 0 ? qsTr("Select none") : qsTr("Select all")
                onClicked: inbox.pickAll(inbox.picked.length === 0)
            }
        }
        Callout {
            radius: 0
            text: query.error
            ink: Theme.danger
        }
        RelayList {
            id: list

            objectName: "relay list"
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: root.tab !== "history"
            focus: true
            relays: inbox
            mayDecide: root.status.mayDecide
            onAnswered: (relay, answer, about) => {
                if (answer === "pick")
                    inbox.pick(relay.key, !relay.picked);
                else if (answer === "drop")
                    inbox.toggleDropped(about);
                else if (answer === "open" && relay.isOnBoard && !relay.isAboutMany)
                    root.issueRequested(relay.issueId);
                else if (!answers.busy)
                    answers.answer(relay, answer, about);
            }
        }
        HistoryList {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: root.tab === "history"
            project: root.status.project
            mayDecide: root.status.mayDecide
            onIssueRequested: issue => root.issueRequested(issue)
        }
        Callout {
            objectName: "left out"
            radius: 0
            text: list.visible ? inbox.leftOut : ""
        }
        Callout {
            objectName: "requests"
            radius: 0
            iconName: "people"
            ink: Theme.accent
            text: root.tab === "urgent" && root.status.requests > 0 ? qsTr("Keys that ask to be enrolled: %1.").arg(root.status.requests) : ""
            action: qsTr("Review")
            onTriggered: root.viewRequested("people")
        }
        Caption {
            Layout.alignment: Qt.AlignHCenter
            Layout.margins: Theme.gap
            visible: list.visible && inbox.count >= root.shownAtMost && root.waiting > inbox.count
            text: qsTr("Showing the newest %1 of %2. More appear as you decide these.").arg(inbox.count).arg(root.waiting)
        }
        Paragraph {
            Layout.margins: Theme.gap
            visible: list.visible && inbox.count > 0
            horizontalAlignment: Text.AlignHCenter
            font: Theme.meta
            color: Theme.textMuted
            text: qsTr("Unmarked does not mean safe: the scanner misses most instructions aimed at a model.")
        }
    }
    EmptyState {
        objectName: "inbox empty"
        visible: list.visible && query.loaded && inbox.count === 0 && (root.tab === "quiet" || root.status.requests === 0)
        iconName: root.status.isProtected ? "check" : "shield"
        title: !root.status.isProtected ? qsTr("There is no gate here yet") : root.tab === "urgent" ? qsTr("Nothing needs you") : qsTr("No quiet activity")
        text: !root.status.isProtected ? qsTr("Relays appear once the board is protected and this machine has confirmed its root.") : root.tab === "urgent" ? qsTr("The gatekeeper's orders, and agents' reports, questions and finished work, wait here for your approval.") : qsTr("What agents do without addressing anyone is listed here. The gatekeeper sees none of it until you approve it.")
        action: qsTr("Go to the board")
        onTriggered: root.viewRequested("board")
    }
}

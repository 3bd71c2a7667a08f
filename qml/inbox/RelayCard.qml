import QtQuick
import QtQuick.Layouts
import Deaddrop

ColumnLayout {
    id: root

    required property string key
    required property string direction
    required property string issue
    required property string issueId
    required property string title
    required property string lane
    required property string author
    required property string trust
    required property string time
    required property string attention
    required property var changes
    required property var findings
    required property var verdicts
    required property bool needsOverride
    // Whether it is no relay, but a difference between the board and the gatekeeper's view.
    required property bool mismatch
    required property bool startsGroup
    required property bool isOnBoard
    required property bool current
    required property bool picked
    required property bool mayDecide
    // False just after the list has moved.
    required property bool armed
    readonly property bool outbound: root.direction === "out"
    readonly property bool editable: root.changes.some(change => change.field !== "")
    readonly property bool askable: root.isOnBoard && !root.outbound
    readonly property bool overrides: root.needsOverride || root.verdicts.some(verdict => verdict.verdict === "block")
    readonly property bool alarming: root.findings.some(finding => finding.alarm) || root.verdicts.some(verdict => verdict.verdict !== "pass")
    // "approve", "edit", "reject", "ask", "pick" or "open".
    signal answered(answer: string)

    objectName: "relay " + root.title
    spacing: Theme.small

    RowLayout {
        Layout.topMargin: Theme.padding
        Layout.leftMargin: Theme.tiny
        Layout.minimumHeight: Theme.controlHeight
        visible: root.startsGroup
        spacing: Theme.gap

        Caption {
            visible: root.issue !== ""
            text: Format.plain(root.issue)
            font: Theme.code
        }
        PlainLabel {
            Layout.fillWidth: true
            text: root.issue === "" ? qsTr("Project settings") : Format.plain(root.title)
            font: Theme.strong
        }
        AppButton {
            objectName: "open issue"
            visible: root.isOnBoard
            quiet: true
            text: Format.plain(root.lane).slice(0, 24)
            iconName: "board"
            tip: qsTr("Open the issue (Enter)")
            onClicked: root.answered("open")
        }
    }
    Card {
        border.width: root.current ? 2 : 1
        border.color: root.current ? Theme.accent : Theme.divider

        RowLayout {
            spacing: Theme.gap

            Tick {
                objectName: "pick"
                Layout.leftMargin: -Theme.small
                visible: root.mayDecide
                enabled: root.armed
                ticked: root.picked
                Accessible.name: qsTr("Select this relay")
                onClicked: root.answered("pick")
            }
            Avatar {
                name: root.author
            }
            PlainLabel {
                Layout.maximumWidth: Theme.scaled(150)
                text: Format.plain(root.author)
                font: Theme.strong
            }
            Badge {
                visible: !root.outbound && !root.mismatch && root.trust !== "cleared"
                iconName: root.trust === "agent" ? "key" : "question"
                text: root.trust === "agent" ? qsTr("Signed") : qsTr("Unverified")
                ink: root.trust === "agent" ? Theme.textMuted : Theme.danger
                tip: root.trust === "agent" ? qsTr("This agent's enrolled key proves who wrote it.") : qsTr("No enrolled key has signed this, so anyone may have written it.")
            }
            Caption {
                Layout.fillWidth: true
                text: (root.attention === "question" ? qsTr("asked %1") : root.attention === "report" ? qsTr("reported %1") : "%1").arg(Format.ago(root.time))
            }
            Badge {
                iconName: root.outbound ? "arrow-out" : "arrow-in"
                text: root.outbound ? qsTr("Out to the agents") : qsTr("In to the gatekeeper")
                ink: root.outbound ? Theme.linked : Theme.accent
                tip: root.outbound ? qsTr("Once approved, anyone who can read the repository can read this. Check it for secrets.") : qsTr("Once approved, the gatekeeper reads this and may act on it.")
            }
        }
        Repeater {
            model: root.changes

            RelayChange {}
        }
        RelayAdvice {
            findings: root.findings
            verdicts: root.verdicts
            needsOverride: root.needsOverride
        }
        RowLayout {
            visible: root.mayDecide
            enabled: root.armed
            spacing: Theme.gap

            AppButton {
                objectName: "approve"
                text: root.mismatch ? qsTr("Keep the board's") : root.overrides ? qsTr("Override…") : qsTr("Approve")
                iconName: "check"
                tip: qsTr("Approve (A)")
                primary: !root.alarming && !root.needsOverride
                onClicked: root.answered("approve")
            }
            AppButton {
                objectName: "reject"
                text: root.mismatch ? qsTr("Keep the gatekeeper's") : qsTr("Reject…")
                tip: qsTr("Reject (R)")
                ink: Theme.danger
                onClicked: root.answered("reject")
            }
            Spacer {}
            AppButton {
                objectName: "edit"
                visible: root.editable
                quiet: true
                text: qsTr("Edit and approve…")
                iconName: "edit"
                tip: qsTr("Send your wording instead (E)")
                onClicked: root.answered("edit")
            }
            AppButton {
                objectName: "ask"
                visible: root.askable
                quiet: true
                text: qsTr("Ask…")
                iconName: "comment"
                tip: qsTr("Comment, and leave this waiting (Q)")
                onClicked: root.answered("ask")
            }
        }
    }
}

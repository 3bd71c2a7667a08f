pragma ComponentBehavior: Bound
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
    required property string kind
    // The changes again, order by order.
    required property var sections
    required property var issues
    required property var choices
    // For a plan's results: how the plan stands, in a sentence.
    required property string standing
    required property bool anyDone
    // Whether it is about an agent that has gone silent on an order.
    required property bool silent
    // The refs of the orders that have been dropped, from any plan.
    required property list<string> dropped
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
    readonly property bool isAboutMany: (root.kind === "plan" || root.kind === "result") && root.issues.length > 1
    readonly property list<string> ownDropped: root.kind === "plan" ? root.issues.filter(ref => Array.from(root.dropped).includes(ref)) : []
    // What the key A does.
    readonly property string mainVerb: root.kind === "result" ? "accept" : root.kind === "question" ? "answer" : "approve"
    readonly property bool editable: root.kind !== "result" && root.changes.some(change => change.field !== "")
    readonly property bool askable: root.isOnBoard && !root.outbound && root.kind !== "result" && root.kind !== "question"
    readonly property bool overrides: root.needsOverride || root.verdicts.some(verdict => verdict.verdict === "block")
    readonly property bool alarming: root.findings.some(finding => finding.alarm) || root.verdicts.some(verdict => verdict.verdict !== "pass")
    // A verb such as "approve", "accept", "pick" or "open". `about` is an order's ref or a choice's number, if it takes one.
    signal answered(answer: string, about: string)

    objectName: "relay " + root.title
    spacing: Theme.small

    RowLayout {
        Layout.topMargin: Theme.padding
        Layout.leftMargin: Theme.tiny
        Layout.minimumHeight: Theme.controlHeight
        visible: root.startsGroup
        spacing: Theme.gap

        Caption {
            visible: root.issue !== "" && !root.isAboutMany
            text: Format.plain(root.issue)
            font: Theme.code
        }
        PlainLabel {
            Layout.fillWidth: true
            text: root.isAboutMany ? (root.kind === "plan" ? qsTr("A plan of %n order(s)", "", root.issues.length) : qsTr("The results of %n order(s)", "", root.issues.length)) : root.issue === "" ? qsTr("Project settings") : Format.plain(root.title)
            font: Theme.strong
        }
        AppButton {
            objectName: "open issue"
            visible: root.isOnBoard && !root.isAboutMany
            quiet: true
            text: Format.plain(root.lane).slice(0, 24)
            iconName: "board"
            tip: qsTr("Open the issue (Enter)")
            onClicked: root.answered("open", "")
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
                onClicked: root.answered("pick", "")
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
                text: (root.silent ? qsTr("last heard from %1") : root.kind === "result" ? qsTr("finished %1") : root.kind === "proposal" ? qsTr("proposed a change to this order %1") : root.attention === "question" ? qsTr("asked %1") : root.attention === "report" ? qsTr("reported %1") : "%1").arg(Format.ago(root.time))
            }
            Badge {
                visible: !root.silent
                iconName: root.outbound ? "arrow-out" : "arrow-in"
                text: root.outbound ? qsTr("Out to the agents") : qsTr("In to the gatekeeper")
                ink: root.outbound ? Theme.linked : Theme.accent
                tip: root.outbound ? qsTr("Once approved, anyone who can read the repository can read this. Check it for secrets.") : qsTr("Once approved, the gatekeeper reads this and may act on it.")
            }
        }
        Callout {
            objectName: "standing"
            iconName: "play"
            ink: Theme.linked
            text: root.standing
        }
        Repeater {
            model: root.sections

            RelaySection {
                id: section

                isOneOfMany: root.isAboutMany
                dropped: root.ownDropped
                mayAct: root.armed
                action: !root.mayDecide ? "" : root.kind === "result" ? qsTr("Request changes…") : section.isDropped ? qsTr("Keep") : qsTr("Drop")
                onTriggered: root.answered(root.kind === "result" ? "send back" : "drop", section.ref)
            }
        }
        RelayAdvice {
            findings: root.findings
            verdicts: root.verdicts
            needsOverride: root.needsOverride
        }
        RelayButtons {
            visible: root.mayDecide
            enabled: root.armed
            kind: root.kind
            choices: root.choices
            isAboutMany: root.isAboutMany
            anyDone: root.anyDone
            silent: root.silent
            mismatch: root.mismatch
            overrides: root.overrides
            editable: root.editable
            askable: root.askable
            isCalm: !root.alarming && !root.needsOverride
            onAnswered: (answer, about) => root.answered(answer, about)
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Deaddrop

Card {
    id: root

    required property string key
    required property string kind
    required property string by
    required property string about
    required property string time
    required property string issue
    required property string title
    required property string text
    required property string reason
    required property string override
    required property bool automatic
    required property int lines
    required property bool canWithdraw
    required property bool canLift
    required property bool mayDecide
    readonly property var passingKinds: ["approved", "released", "enrolled", "baseline", "lifted", "named successor", "took over", "accepted", "answered", "adopted", "let run", "resumed agent"]
    readonly property bool passed: root.passingKinds.includes(root.kind)
    readonly property string sentence: {
        const by = root.by;
        const about = root.about || qsTr("an unverified author");
        const sentences = {
            approved: root.automatic ? qsTr("The app of %1 approved a status change by %2") : qsTr("%1 approved a relay from %2"),
            released: qsTr("%1 released a draft of %2"),
            accepted: qsTr("%1 accepted the work of %2"),
            answered: qsTr("%1 answered %2"),
            rejected: qsTr("%1 rejected a relay from %2"),
            reworded: qsTr("%1 reworded a relay from %2"),
            withdrew: qsTr("%1 withdrew the approval of a relay from %2"),
            enrolled: qsTr("%1 enrolled %2"),
            revoked: qsTr("%1 revoked %2"),
            declined: qsTr("%1 declined to enrol %2"),
            "paused agent": qsTr("%1 paused %2"),
            "stopped agent": qsTr("%1 stopped %2"),
            "resumed agent": qsTr("%1 resumed %2"),
            "named successor": qsTr("%1 named %2 as the root's successor")
        };
        const others = {
            "held back": qsTr("%1 rejected a draft of the gatekeeper's").arg(by),
            quarantined: qsTr("%1 quarantined lines: %2").arg(by).arg(root.lines),
            purged: qsTr("%1 purged lines: %2").arg(by).arg(root.lines),
            "wrote off": qsTr("%1 wrote off missing lines: %2").arg(by).arg(root.lines),
            "took over": qsTr("%1 took over as the root").arg(by),
            "sent back": qsTr("%1 requested changes").arg(by),
            adopted: qsTr("%1 made an issue an order").arg(by),
            "let run": qsTr("%1 let a plan run").arg(by),
            stopped: qsTr("%1 stopped a plan").arg(by),
            lifted: qsTr("%1 put lines back on the board").arg(by),
            baseline: qsTr("%1 cleared the existing board").arg(by),
            policy: qsTr("%1 changed the policy").arg(by)
        };
        return others[root.kind] ?? sentences[root.kind].arg(by).arg(about);
    }
    signal withdrawRequested
    signal liftRequested
    signal openRequested

    objectName: "decision " + root.kind
    padding: Theme.padding
    spacing: Theme.small

    RowLayout {
        Layout.minimumHeight: Theme.controlHeight
        spacing: Theme.gap

        Icon {
            name: root.kind === "policy" ? "shield" : root.passed ? "check" : "offline"
            color: root.kind === "policy" ? Theme.textMuted : root.passed ? Theme.success : Theme.danger
        }
        PlainLabel {
            Layout.fillWidth: true
            text: Format.plain(root.sentence)
            font: Theme.strong
        }
        Caption {
            text: Format.ago(root.time)
        }
        AppButton {
            visible: root.title !== ""
            quiet: true
            text: Format.plain(root.issue)
            tip: Format.plain(root.title)
            onClicked: root.openRequested()
        }
        AppButton {
            objectName: "withdraw"
            visible: root.canWithdraw && root.mayDecide
            text: qsTr("Withdraw…")
            onClicked: root.withdrawRequested()
        }
        AppButton {
            objectName: "lift"
            visible: root.canLift && root.mayDecide
            text: qsTr("Undo…")
            onClicked: root.liftRequested()
        }
    }
    Paragraph {
        Layout.leftMargin: Theme.section
        visible: root.text !== ""
        text: Format.plain(root.text)
    }
    Paragraph {
        Layout.leftMargin: Theme.section
        visible: root.reason !== "" || root.override !== ""
        text: Format.plain(root.override !== "" ? qsTr("Overrode the auditors: %1").arg(root.override) : qsTr("Reason: %1").arg(root.reason))
        color: root.override !== "" ? Theme.warning : Theme.textMuted
    }
}

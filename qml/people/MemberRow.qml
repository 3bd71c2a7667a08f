import QtQuick
import QtQuick.Layouts
import Deaddrop

RowLayout {
    id: root

    required property string key
    required property string name
    required property string standing
    required property string since
    required property bool isPerson
    required property bool isRequest
    required property bool isRevoked
    required property bool isRoot
    required property bool isHere
    required property bool isYou
    required property int activity
    required property string issue
    required property string lastSeen
    required property bool mayManage
    required property bool mayEnrol
    required property bool mayRevoke
    required property bool mayConnect
    readonly property string doing: {
        switch (root.activity) {
        case AgentListModel.Working:
            return qsTr("working on %1").arg(root.issue);
        case AgentListModel.Waiting:
            return qsTr("waiting for an answer on %1").arg(root.issue);
        case AgentListModel.Done:
            return qsTr("done with %1").arg(root.issue);
        case AgentListModel.Failed:
            return qsTr("failed on %1").arg(root.issue);
        case AgentListModel.Stale:
            return qsTr("silent on %1, last seen %2").arg(root.issue).arg(Format.ago(root.lastSeen));
        }
        return "";
    }
    readonly property list<string> notes: [root.isYou ? qsTr("you") : root.isHere ? qsTr("on this machine") : "", root.isRoot ? qsTr("founder") : "", root.doing]
    signal enrolRequested
    signal revokeRequested
    signal kitRequested

    objectName: "member " + root.name
    spacing: Theme.padding

    Avatar {
        name: root.name
        size: Theme.page
    }
    ColumnLayout {
        spacing: Theme.tiny

        RowLayout {
            spacing: Theme.gap

            PlainLabel {
                Layout.maximumWidth: Theme.scaled(180)
                text: Format.plain(root.name)
                font: Theme.strong
                color: root.isRevoked ? Theme.textMuted : Theme.text
            }
            Caption {
                Layout.fillWidth: true
                text: root.isRequest ? qsTr("asked %1").arg(Format.ago(root.since)) : Array.from(root.notes).filter(Boolean).join(" · ")
            }
        }
        Caption {
            Layout.fillWidth: true
            text: root.key
            font: Theme.code
        }
    }
    Badge {
        Layout.preferredWidth: Theme.scaled(92)
        visible: !root.isRequest
        iconName: root.isRevoked ? "offline" : root.isPerson ? "person" : root.standing === "gatekeeper" ? "key" : root.standing === "auditor" ? "eye" : "robot"
        text: Roles.title(root.standing)
        tip: Roles.meaning(root.standing)
        ink: root.isRevoked ? Theme.danger : Theme.textSecondary

        Spacer {}
    }
    RowLayout {
        Layout.preferredWidth: root.isRequest ? -1 : Theme.scaled(170)
        Layout.fillWidth: false
        visible: root.mayManage
        spacing: Theme.small

        Spacer {}
        AppButton {
            objectName: "connect"
            visible: root.mayConnect
            quiet: true
            text: qsTr("Connect…")
            onClicked: root.kitRequested()
        }
        AppButton {
            objectName: "enrol"
            visible: root.mayEnrol
            text: root.isRequest ? qsTr("Let in…") : qsTr("Role…")
            primary: root.isRequest
            quiet: !root.isRequest
            onClicked: root.enrolRequested()
        }
        AppButton {
            objectName: "revoke"
            visible: root.mayRevoke
            quiet: true
            text: root.isRequest ? qsTr("Decline…") : qsTr("Revoke…")
            onClicked: root.revokeRequested()
        }
    }
}

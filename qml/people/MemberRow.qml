import QtQuick
import QtQuick.Layouts
import Deaddrop

RowLayout {
    id: root

    required property string key
    required property string name
    required property string role
    required property string wants
    required property string since
    required property bool isRoot
    required property bool here
    required property bool you
    required property bool mayManage
    // Its row in `agents`, if it is one.
    required property var activity
    readonly property bool requested: root.role === "requested"
    readonly property bool changeable: root.mayManage && !root.isRoot && root.role !== "revoked"
    readonly property string doing: ({
            working: qsTr("working on %1").arg(root.activity?.issue),
            waiting: qsTr("waiting for a person on %1").arg(root.activity?.issue),
            done: qsTr("done with %1").arg(root.activity?.issue),
            stale: qsTr("silent on %1, last seen %2").arg(root.activity?.issue).arg(Format.ago(root.activity?.lastSeen ?? ""))
        })[root.activity?.state] ?? ""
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
                color: root.role === "revoked" ? Theme.textMuted : Theme.text
            }
            Caption {
                readonly property var notes: [root.you ? qsTr("you") : root.here ? qsTr("on this machine") : "", root.isRoot ? qsTr("root") : "", root.doing]

                Layout.fillWidth: true
                text: root.requested ? qsTr("asked %1").arg(Format.ago(root.since)) : notes.filter(note => note !== "").join(" · ")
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
        visible: !root.requested
        iconName: root.role === "revoked" ? "offline" : Roles.isPerson(root.role) ? "person" : root.role === "gatekeeper" ? "key" : root.role === "auditor" ? "eye" : "robot"
        text: Roles.title(root.role)
        tip: Roles.meaning(root.role)
        ink: root.role === "revoked" ? Theme.danger : Theme.textSecondary

        Spacer {}
    }
    RowLayout {
        Layout.preferredWidth: root.requested ? -1 : Theme.scaled(170)
        Layout.fillWidth: false
        visible: root.mayManage
        spacing: Theme.small

        Spacer {}
        AppButton {
            objectName: "connect"
            visible: root.role === "gatekeeper" && root.here
            quiet: true
            text: qsTr("Connect…")
            onClicked: root.kitRequested()
        }
        AppButton {
            objectName: "enrol"
            visible: root.changeable && root.role !== "owner" && root.role !== "gatekeeper"
            text: root.requested ? qsTr("Enrol…") : qsTr("Role…")
            primary: root.requested
            quiet: !root.requested
            onClicked: root.enrolRequested()
        }
        AppButton {
            objectName: "revoke"
            visible: root.changeable
            quiet: true
            text: root.requested ? qsTr("Decline…") : qsTr("Revoke…")
            onClicked: root.revokeRequested()
        }
    }
}

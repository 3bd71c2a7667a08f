import QtQuick
import QtQuick.Layouts
import Deaddrop

// What is wrong with the project as a whole. It sits below the view, so that nothing slides when it appears.
ColumnLayout {
    id: root

    required property ProjectStatus status
    required property string view
    signal viewRequested(view: string)

    Layout.fillHeight: false
    spacing: 1

    Callout {
        objectName: "sync error"
        radius: 0
        text: root.status.error || Project.sync.error
        iconName: Project.sync.offline ? "offline" : "alert"
        ink: Project.sync.offline ? Theme.warning : Theme.danger
        action: Project.sync.errorCode === "remote-changed" ? qsTr("Confirm the move…") : qsTr("Try again")
        onTriggered: Project.sync.errorCode === "remote-changed" ? mover.open() : Project.sync.requestAttended()
    }
    Callout {
        objectName: "alarm notice"
        radius: 0
        text: root.view === "security" ? "" : root.status.alarms[0]?.message ?? ""
        ink: Theme.danger
        action: qsTr("Review")
        onTriggered: root.viewRequested("security")
    }
    Callout {
        objectName: "unprotected"
        radius: 0
        iconName: "shield"
        text: root.status.protection === "unprotected" ? qsTr("Nobody has protected this board, so all of it is unverified and it has no gate.") : ""
        action: qsTr("Protect it…")
        onTriggered: protector.show()
    }
    Callout {
        objectName: "unjoined"
        radius: 0
        iconName: "key"
        text: root.status.protection === "unjoined" ? qsTr("This machine has not confirmed the project's root, so it cannot tell who wrote what.") : ""
        action: qsTr("Paste an invitation…")
        onTriggered: joiner.open()
    }
    Callout {
        objectName: "unenrolled"
        radius: 0
        iconName: "key"
        text: root.status.isProtected && root.status.role === "none" && root.status.fields.key ? qsTr("You are not enrolled, so you cannot decide relays. An owner enrols you by this fingerprint: %1").arg(root.status.fields.key) : ""
        action: qsTr("Copy")
        onTriggered: Format.copy(root.status.fields.key)
    }
    Callout {
        radius: 0
        iconName: "offline"
        ink: Theme.danger
        text: root.status.role === "revoked" ? qsTr("Your key has been revoked, so what you write is unverified.") : ""
    }
    ProtectDialog {
        id: protector

        onSucceeded: {
            root.viewRequested("people");
            Project.notice(qsTr("The board is protected. Back up your key, and add a gatekeeper."));
        }
    }
    JoinDialog {
        id: joiner
    }
    FormDialog {
        id: mover

        title: qsTr("Send this project to its new remote")
        explanation: Project.sync.error
        confirm: qsTr("Confirm and sync")
        operation: "sync"
        args: ({
                "accept-remote": true
            })
    }
}

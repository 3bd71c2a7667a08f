import QtQuick
import QtQuick.Layouts
import Deaddrop

// What is wrong with the project as a whole. It sits below the view, so that nothing slides when it appears.
ColumnLayout {
    id: root

    required property Navigation navigation
    readonly property ProjectStatus status: root.navigation.status
    readonly property BackgroundSync sync: root.navigation.project.sync

    Layout.fillHeight: false
    spacing: 1

    ProjectNotices {
        id: notices

        project: root.navigation.project
        navigation: root.navigation
    }
    Callout {
        objectName: "sync error"
        radius: 0
        text: notices.trouble
        iconName: root.sync.offline ? "offline" : "alert"
        ink: root.sync.offline ? Theme.warning : Theme.danger
        action: notices.remedy
        onTriggered: notices.mend()
    }
    Callout {
        objectName: "approvals error"
        radius: 0
        text: AllProjects.count > 1 && notices.approvalsTrouble !== "" ? root.navigation.project.name + ": " + notices.approvalsTrouble : notices.approvalsTrouble
        action: notices.approvalsRemedy
        onTriggered: notices.mendApprovals()
    }
    Callout {
        objectName: "away error"
        radius: 0
        text: AwayNotifier.problem.text === "" || root.sync.offline ? "" : qsTr("You could not be notified, and it will be tried again. %1").arg(AwayNotifier.problem.text)
        action: qsTr("Settings…")
        onTriggered: root.navigation.commands.run(Commands.Away)
    }
    Callout {
        objectName: "alarm notice"
        radius: 0
        text: notices.alarm
        ink: Theme.danger
        action: qsTr("Review")
        onTriggered: root.navigation.show(Navigation.Inbox)
    }
    Callout {
        objectName: "unprotected"
        radius: 0
        iconName: "shield"
        text: root.status.isUnprotected ? qsTr("Nobody has protected this board, so nobody can tell who wrote what, and it has no gate.") : ""
        action: qsTr("Protect it…")
        onTriggered: protector.show()
    }
    Callout {
        objectName: "unjoined"
        radius: 0
        iconName: "key"
        text: root.status.isUnjoined ? qsTr("This machine has not joined the project, so it cannot tell who wrote what.") : ""
        action: qsTr("Paste an invitation…")
        onTriggered: joiner.open()
    }
    Callout {
        objectName: "unenrolled"
        radius: 0
        iconName: "key"
        text: root.status.awaitsEnrolment ? qsTr("You have asked to join, and cannot decide anything yet. An owner lets you in by this fingerprint: %1").arg(root.status.key) : ""
        action: qsTr("Copy")
        onTriggered: Format.copy(root.status.key)
    }
    Callout {
        radius: 0
        iconName: "offline"
        ink: Theme.danger
        text: root.status.isRevoked ? qsTr("Your key has been revoked, so you cannot write here.") : ""
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.Protect
        onTriggered: protector.show()
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.Join
        onTriggered: joiner.open()
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.ConfirmRemote
        onTriggered: mover.open()
    }
    ProtectDialog {
        id: protector

        project: root.navigation.project
        onBoardProtected: {
            root.navigation.show(Navigation.People);
            Workspace.notice(qsTr("The board is protected. Back up your key, and add a gatekeeper."));
        }
    }
    JoinDialog {
        id: joiner

        project: root.navigation.project
    }
    MovedOrCopiedDialog {
        id: mover

        notices: notices
    }
}

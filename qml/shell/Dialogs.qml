import QtQuick
import Deaddrop

// The dialogs that can be opened from anywhere.
Item {
    id: root

    required property Navigation navigation

    CommandHandler {
        commands: root.navigation.commands
        command: Commands.Palette
        onTriggered: finder.open()
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.Help
        onTriggered: help.open()
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.Settings
        onTriggered: settings.open()
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.Doctor
        onTriggered: doctor.open()
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.Import
        onTriggered: importer.open()
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.Export
        onTriggered: exporter.open()
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.Unpublished
        onTriggered: unpublished.open()
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.PutOnServer
        onTriggered: server.open()
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.Approvals
        onTriggered: approvals.open()
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.Away
        onTriggered: away.open()
    }
    Connections {
        function onComposeRequested(lane: string, parent: string): void {
            composer.compose(lane, parent);
        }

        target: root.navigation
    }
    Connections {
        function onWithdrawalOffered(decision: string): void {
            withdrawer.offer(decision);
        }

        target: root.navigation.project
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.RenameProject
        onTriggered: renamer.open()
    }
    RenameDialog {
        id: renamer

        project: root.navigation.project
    }
    IssueMenu {
        id: issueMenu

        project: root.navigation.project
        navigation: root.navigation
        onOffered: at => {
            menu.branch = "";
            menu.openAt(at);
        }
    }
    NestedMenu {
        id: menu

        options: issueMenu.options
        branchOptions: issueMenu.optionsIn(menu.branch)
        onPicked: id => issueMenu.pick(id)
        onPickedInBranch: id => issueMenu.pickIn(menu.branch, id)
    }
    WithdrawDialog {
        id: withdrawer

        project: root.navigation.project
    }
    CommandPalette {
        id: finder

        navigation: root.navigation
    }
    HelpSheet {
        id: help

        navigation: root.navigation
    }
    SettingsDialog {
        id: settings

        status: root.navigation.status
        onAwayRequested: away.open()
    }
    DoctorDialog {
        id: doctor

        project: root.navigation.project
    }
    ImportDialog {
        id: importer

        navigation: root.navigation
    }
    ExportDialog {
        id: exporter
    }
    NewIssueDialog {
        id: composer

        navigation: root.navigation
    }
    UnpublishedDialog {
        id: unpublished

        project: root.navigation.project
    }
    ServerDialog {
        id: server

        project: root.navigation.project
    }
    AgentsInTray {
        navigation: root.navigation
    }
    ApprovalsDialog {
        id: approvals

        project: root.navigation.project
    }
    AwayDialog {
        id: away
    }
}

import QtQuick
import Deaddrop

// The dialogs that can be opened from anywhere.
Item {
    id: root

    required property Desk desk

    CommandHandler {
        commands: root.desk.commands
        command: Commands.Palette
        onTriggered: finder.open()
    }
    CommandHandler {
        commands: root.desk.commands
        command: Commands.Help
        onTriggered: help.open()
    }
    CommandHandler {
        commands: root.desk.commands
        command: Commands.Settings
        onTriggered: settings.open()
    }
    CommandHandler {
        commands: root.desk.commands
        command: Commands.Doctor
        onTriggered: doctor.open()
    }
    CommandHandler {
        commands: root.desk.commands
        command: Commands.Import
        onTriggered: importer.open()
    }
    CommandHandler {
        commands: root.desk.commands
        command: Commands.Export
        onTriggered: exporter.open()
    }
    Connections {
        function onComposeRequested(lane: string, parent: string): void {
            composer.compose(lane, parent);
        }

        target: root.desk
    }
    CommandPalette {
        id: finder

        navigation: root.desk
    }
    HelpSheet {
        id: help

        commands: root.desk.commands
    }
    SettingsDialog {
        id: settings

        status: root.desk.status
    }
    DoctorDialog {
        id: doctor
    }
    ImportDialog {
        id: importer
    }
    ExportDialog {
        id: exporter
    }
    NewIssueDialog {
        id: composer

        desk: root.desk
    }
    UnlockDialog {
        project: root.desk.project
    }
}

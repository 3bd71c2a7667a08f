import QtQuick
import Deaddrop

// The dialogs that can be opened from anywhere.
Item {
    id: root

    required property Commands commands
    readonly property Desk desk: root.commands.desk

    Connections {
        function onCommanded(id: string): void {
            const dialogs = {
                palette: finder,
                help: help,
                settings: settings,
                doctor: doctor,
                "import": importer,
                "export": exporter
            };
            dialogs[id]?.open();
            if (id === "compose")
                root.desk.composeRequested("", "");
        }

        function onComposeRequested(lane: string, parent: string): void {
            if (root.desk.editable && root.desk.lanes.length > 0)
                composer.compose(lane || (root.desk.board.closed ? "" : root.desk.board.lanes[0]?.id) || root.desk.lanes[0].id, parent);
        }

        target: root.desk
    }
    CommandPalette {
        id: finder

        commands: root.commands
    }
    HelpSheet {
        id: help

        commands: root.commands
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
    UnlockDialog {}
}

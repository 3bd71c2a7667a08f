import QtQuick
import Deaddrop

// Answers the commands for all agents, and the tray's for each, whichever view is open.
Item {
    id: root

    required property Navigation navigation
    readonly property string projectName: AllProjects.count > 1 ? root.navigation.project.name : ""

    function tellTray(): void {
        Tray.listAgents(roster.names, root.projectName);
    }

    onProjectNameChanged: root.tellTray()
    Component.onDestruction: Tray.listAgents([], "")

    AgentRoster {
        id: roster

        project: root.navigation.project
        status: root.navigation.status
        onChanged: root.tellTray()
    }
    UndoAgentDialog {
        id: undoer

        project: root.navigation.project
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.PauseAll
        onTriggered: roster.control("", AgentListModel.Paused)
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.StopAll
        onTriggered: roster.control("", AgentListModel.Stopped)
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.ResumeAll
        onTriggered: roster.control("", AgentListModel.Running)
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.Quit
        onTriggered: Tray.quitRequested()
    }
    Connections {
        function onControlRequested(name: string, leave: int): void {
            roster.control(name, leave);
        }
        function onUndoRequested(name: string): void {
            undoer.offer(name, "");
        }

        target: Tray
    }
}

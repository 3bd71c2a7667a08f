pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// Every agent of the project, wherever it runs.
Card {
    id: root

    required property Navigation navigation
    property string title: qsTr("Agents")

    padding: Theme.gap
    spacing: 0

    AgentRoster {
        id: everyone

        project: root.navigation.project
        status: root.navigation.status
        active: root.visible
    }
    UndoAgentDialog {
        id: undoer

        project: root.navigation.project
    }
    RowLayout {
        Layout.leftMargin: Theme.gap
        Layout.minimumHeight: Theme.controlHeight
        Layout.fillHeight: false
        spacing: 0

        SectionTitle {
            Layout.fillWidth: true
            Layout.topMargin: 0
            text: root.title
        }
        AppButton {
            objectName: everyone.allAreHalted ? "resume all" : "pause all"
            visible: everyone.names.length > 0
            quiet: true
            text: everyone.allAreHalted ? qsTr("Resume all") : qsTr("Pause all")
            onClicked: everyone.control("", everyone.allAreHalted ? AgentListModel.Running : AgentListModel.Paused)
        }
        AppButton {
            objectName: "stop all"
            visible: everyone.names.length > 0
            quiet: true
            text: qsTr("Stop all")
            tip: qsTr("Ends the work of every agent and auditor now, and the gatekeeper's too.")
            onClicked: everyone.control("", AgentListModel.Stopped)
        }
    }
    Paragraph {
        Layout.margins: Theme.gap
        visible: everyone.agents.count === 0
        text: qsTr("No agent takes orders yet.")
    }
    Repeater {
        model: everyone.agents

        AgentRow {
            id: agent

            mayDecide: root.navigation.status.mayDecide
            onClicked: root.navigation.open(agent.issue)
            onControlRequested: leave => everyone.control(agent.name, leave)
            onReleaseRequested: everyone.release(agent.issue)
            onUndoRequested: undoer.offer(agent.name, agent.lastClaimed)
        }
    }
}

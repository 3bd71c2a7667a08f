import QtQuick
import QtQuick.Layouts
import Deaddrop

FocusScope {
    id: root

    required property Navigation navigation
    readonly property ProjectStatus status: root.navigation.status

    CommandHandler {
        commands: root.navigation.commands
        command: Commands.StartGatekeeper
        enabled: root.status.isOwner
        onTriggered: here.begin("gatekeeper")
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.StartAgent
        enabled: root.status.isOwner
        onTriggered: here.begin("agent")
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.AskForPlan
        enabled: root.status.mayDecide
        onTriggered: asker.open()
    }
    PlanRequestDialog {
        id: asker

        project: root.navigation.project
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        ViewHeader {
            title: qsTr("Agents")

            Spacer {}
            AppButton {
                objectName: "ask for plan"
                visible: root.status.mayDecide
                text: qsTr("Ask for a plan…")
                onClicked: asker.open()
            }
            AppButton {
                objectName: "start here"
                visible: root.status.isOwner
                primary: true
                iconName: "play"
                text: qsTr("Start on this machine…")
                onClicked: here.begin("agent")
            }
        }
        ScrollColumn {
            margin: Theme.margin

            AgentsCard {
                navigation: root.navigation
                title: qsTr("In this project")
            }
            SectionTitle {
                visible: root.status.isOwner
                text: qsTr("On this machine")
            }
            LocalRunnersCard {
                id: here

                visible: root.status.isOwner
                navigation: root.navigation
            }
            SectionTitle {
                visible: root.status.isProtected
                text: qsTr("Tickets")
            }
            TicketsCard {
                visible: root.status.isProtected
                navigation: root.navigation
            }
            SectionTitle {
                visible: root.status.isOwner
                text: qsTr("Programs")
            }
            ProgramsCard {
                visible: root.status.isOwner
            }
        }
    }
}

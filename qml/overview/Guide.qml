import QtQuick
import QtQuick.Layouts
import Deaddrop

// The first steps of a new project. It goes once they are taken, or dismissed.
Card {
    id: root

    required property Navigation navigation

    objectName: "guide"
    visible: steps.offered

    FirstSteps {
        id: steps

        project: root.navigation.project
        navigation: root.navigation
        active: root.navigation.view === Navigation.Overview
    }
    RowLayout {
        PlainLabel {
            Layout.fillWidth: true
            text: qsTr("Five steps to working agents")
            font: Theme.heading
        }
        AppButton {
            quiet: true
            text: qsTr("Hide")
            onClicked: steps.dismiss()
        }
    }
    GuideStep {
        buttonName: "step server"
        title: qsTr("Put the project on a server")
        text: qsTr("Sandboxed agents reach it through Git, and in no other way. A folder on this machine does not count.")
        done: steps.isOnServer
        onStarted: root.navigation.commands.run(Commands.PutOnServer)
    }
    GuideStep {
        buttonName: "step link repository"
        title: qsTr("Link a code repository")
        text: qsTr("Agents work there, and their commits show on their issues, ready to review.")
        done: steps.hasRepository
        onStarted: root.navigation.commands.run(Commands.LinkRepository)
    }
    GuideStep {
        buttonName: "step gatekeeper"
        title: qsTr("Start the gatekeeper")
        text: qsTr("The agent on this machine that hands out work. It sees only what you approve.")
        done: steps.hasGatekeeper
        onStarted: root.navigation.commands.run(Commands.StartGatekeeper)
    }
    GuideStep {
        buttonName: "step agent"
        title: qsTr("Start an agent")
        text: qsTr("It runs in a sandbox, and takes the orders that you approve.")
        done: steps.hasAgent
        onStarted: root.navigation.commands.run(Commands.StartAgent)
    }
    GuideStep {
        buttonName: "step plan"
        title: qsTr("Ask for a plan")
        text: qsTr("Say what you want. The gatekeeper drafts the orders, and you approve them in the inbox.")
        done: steps.hasPlan
        onStarted: root.navigation.commands.run(Commands.AskForPlan)
    }
}

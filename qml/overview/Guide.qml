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
            text: qsTr("Three steps to working agents")
            font: Theme.heading
        }
        AppButton {
            quiet: true
            text: qsTr("Hide")
            onClicked: steps.dismiss()
        }
    }
    GuideStep {
        buttonName: "step add member"
        title: qsTr("Add a gatekeeper")
        text: qsTr("The agent on this machine that hands out work. It sees only what you approve.")
        done: steps.hasGatekeeper
        onStarted: root.navigation.commands.run(Commands.AddMember)
    }
    GuideStep {
        buttonName: "step sandbox"
        title: qsTr("Sandbox an agent")
        text: qsTr("Get the files for its sandbox. When it asks to join, enrol it under People.")
        done: steps.hasAgent
        onStarted: root.navigation.commands.run(Commands.Sandbox)
    }
    GuideStep {
        buttonName: "step link repository"
        title: qsTr("Link a code repository")
        text: qsTr("Agents' commits then show on their issues, ready to review.")
        done: steps.hasRepository
        onStarted: root.navigation.commands.run(Commands.LinkRepository)
    }
}

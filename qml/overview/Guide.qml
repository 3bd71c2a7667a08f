pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// The first steps of a new project. It goes once they are taken, or dismissed.
Card {
    id: root

    required property Desk navigation
    readonly property var steps: [
        {
            title: qsTr("Add a gatekeeper"),
            text: qsTr("The agent on this machine that hands out work. It sees only what you approve."),
            done: members.items.some(member => member.role === "gatekeeper"),
            command: "add member",
            id: Commands.AddMember
        },
        {
            title: qsTr("Sandbox an agent"),
            text: qsTr("Get the files for its sandbox. When it asks to join, enrol it under People."),
            done: members.items.some(member => member.role === "agent"),
            command: "sandbox",
            id: Commands.Sandbox
        },
        {
            title: qsTr("Link a code repository"),
            text: qsTr("Agents' commits then show on their issues, ready to review."),
            done: root.navigation.repos.some(repo => repo.kind !== "workflow"),
            command: "link repository",
            id: Commands.LinkRepository
        }
    ]

    objectName: "guide"
    visible: root.navigation.status.isOwner && members.loaded && !Preferences.project.guideDone && root.steps.some(step => !step.done)

    LiveQuery {
        id: members

        operation: "member list"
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
            onClicked: Preferences.setForProject("guideDone", true)
        }
    }
    Repeater {
        model: root.steps

        SettingRow {
            id: step

            required property var modelData

            title: step.modelData.title
            text: step.modelData.text

            Badge {
                visible: step.modelData.done
                iconName: "check"
                ink: Theme.success
                text: qsTr("Done")
            }
            AppButton {
                objectName: "step " + step.modelData.command
                visible: !step.modelData.done
                text: qsTr("Start")
                onClicked: root.navigation.commands.run(step.modelData.id)
            }
        }
    }
}

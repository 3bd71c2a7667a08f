pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

Card {
    id: root

    required property Desk navigation
    readonly property var looks: ({
            working: ["robot", qsTr("Working"), Theme.accent],
            waiting: ["inbox", qsTr("Waiting for you"), Theme.linked],
            stale: ["alert", qsTr("Stale"), Theme.warning],
            done: ["check", qsTr("Done"), Theme.success],
            idle: ["pause", qsTr("Idle"), Theme.textMuted]
        })

    padding: Theme.gap
    spacing: 0

    LiveQuery {
        id: agents

        operation: "agents"
        active: root.visible
    }
    Task {
        id: releaser

        operation: "issue release"
        announcesErrors: true
    }
    SectionTitle {
        Layout.margins: Theme.gap
        Layout.topMargin: Theme.gap
        text: qsTr("Agents")
    }
    Paragraph {
        Layout.margins: Theme.gap
        visible: agents.items.length === 0
        text: qsTr("No agent is enrolled yet.")
    }
    Repeater {
        model: agents.items

        RowButton {
            id: agent

            required property var modelData
            readonly property var look: root.looks[agent.modelData.state]

            objectName: "agent " + agent.text
            verticalPadding: Theme.gap
            text: agent.modelData.name
            onClicked: root.navigation.open(agent.modelData.issue ?? "")

            Avatar {
                name: agent.text
                size: Theme.controlHeight
            }
            ColumnLayout {
                spacing: Theme.tiny

                RowLayout {
                    spacing: Theme.gap

                    PlainLabel {
                        text: Format.shortened(agent.text, 20)
                        font: Theme.strong
                    }
                    Badge {
                        iconName: agent.look[0]
                        text: agent.look[1]
                        ink: agent.look[2]
                    }
                    Caption {
                        Layout.fillWidth: true
                        text: qsTr("seen %1").arg(Format.ago(agent.modelData.lastSeen))
                    }
                }
                Caption {
                    Layout.fillWidth: true
                    visible: text !== ""
                    text: Format.line(agent.modelData.title ?? "")
                    color: Theme.textSecondary
                }
            }
            AppButton {
                objectName: "release"
                visible: agent.modelData.state === "stale" && root.navigation.status.mayDecide
                text: qsTr("Release")
                tip: qsTr("Let another agent take it. The holder is told.")
                onClicked: releaser.run({
                    ref: agent.modelData.issue
                })
            }
        }
    }
}

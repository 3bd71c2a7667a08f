pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

Card {
    id: root

    required property Navigation navigation

    padding: Theme.gap
    spacing: 0

    AgentRoster {
        id: roster

        project: root.navigation.project
        status: root.navigation.status
        active: root.visible
    }
    SectionTitle {
        Layout.margins: Theme.gap
        Layout.topMargin: Theme.gap
        text: qsTr("Agents")
    }
    Paragraph {
        Layout.margins: Theme.gap
        visible: roster.agents.count === 0
        text: qsTr("No agent is enrolled yet.")
    }
    Repeater {
        model: roster.agents

        RowButton {
            id: agent

            required property string name
            required property int activity
            required property string lastSeen
            required property string issue
            required property string title
            required property bool releasable

            objectName: "agent " + agent.text
            verticalPadding: Theme.gap
            text: agent.name
            onClicked: root.navigation.open(agent.issue)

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
                    ActivityBadge {
                        activity: agent.activity
                    }
                    Caption {
                        Layout.fillWidth: true
                        text: qsTr("seen %1").arg(Format.ago(agent.lastSeen))
                    }
                }
                Caption {
                    Layout.fillWidth: true
                    visible: text !== ""
                    text: Format.line(agent.title)
                    color: Theme.textSecondary
                }
            }
            AppButton {
                objectName: "release"
                visible: agent.releasable
                text: qsTr("Release")
                tip: qsTr("Let another agent take it. The holder is told.")
                onClicked: roster.release(agent.issue)
            }
        }
    }
}

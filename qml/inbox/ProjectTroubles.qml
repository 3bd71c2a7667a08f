pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// Why other projects' parts of the inbox may be incomplete. The project on show has its own notices.
ColumnLayout {
    Layout.fillHeight: false
    spacing: 1

    Repeater {
        model: AllProjects

        Callout {
            id: project

            required property string key
            required property string name
            required property string trouble
            required property string troubleIcon
            required property bool isLocked
            required property bool isInInbox

            objectName: "trouble " + project.name
            radius: 0
            text: project.isInInbox ? project.name + ": " + project.trouble : ""
            iconName: project.troubleIcon
            action: project.isLocked ? qsTr("Unlock…") : qsTr("Show it")
            onTriggered: AllProjects.mend(project.key)
        }
    }
}

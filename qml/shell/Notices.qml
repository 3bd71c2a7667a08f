import QtQuick
import QtQuick.Layouts
import Deaddrop

// What is wrong with the project as a whole. It sits below the view, so that nothing slides when it appears.
ColumnLayout {
    id: root

    required property ProjectStatus status

    Layout.fillHeight: false
    spacing: 1

    Callout {
        objectName: "sync error"
        radius: 0
        text: root.status.error || Project.sync.error
        iconName: Project.sync.offline ? "offline" : "alert"
        ink: Project.sync.offline ? Theme.warning : Theme.danger
        action: qsTr("Try again")
        onTriggered: Project.sync.request()
    }
    Callout {
        radius: 0
        text: root.status.alarms[0]?.message ?? ""
        ink: Theme.danger
    }
}

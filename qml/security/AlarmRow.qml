import QtQuick
import QtQuick.Layouts
import Deaddrop

RowLayout {
    id: root

    required property string alarmId
    required property string kind
    required property string message
    required property list<string> lines
    required property problem problem
    required property bool mayQuarantine
    required property bool mayDismiss
    property bool dismissible: true
    signal quarantineRequested
    signal dismissRequested

    objectName: "alarm " + root.kind
    spacing: Theme.gap

    Icon {
        name: "alert"
        color: Theme.danger
    }
    Paragraph {
        text: Format.plain(root.message)
        color: Theme.text
    }
    AppButton {
        objectName: "mend"
        visible: text !== ""
        text: root.problem.action
        onClicked: Workspace.remedy(root.problem)
    }
    AppButton {
        objectName: "quarantine"
        visible: root.mayQuarantine
        text: qsTr("Quarantine…")
        onClicked: root.quarantineRequested()
    }
    AppButton {
        objectName: "dismiss"
        visible: root.dismissible && root.mayDismiss
        quiet: true
        text: qsTr("Dismiss")
        onClicked: root.dismissRequested()
    }
}

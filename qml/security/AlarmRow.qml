import QtQuick
import QtQuick.Layouts
import Deaddrop

RowLayout {
    id: root

    required property string alarmId
    required property string kind
    required property string message
    required property list<string> lines
    required property bool isWithheld
    required property bool mayQuarantine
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
        objectName: "quarantine"
        visible: root.mayQuarantine
        text: root.isWithheld ? qsTr("Go on without it…") : qsTr("Quarantine…")
        onClicked: root.quarantineRequested()
    }
    AppButton {
        objectName: "dismiss"
        visible: root.dismissible
        quiet: true
        text: qsTr("Dismiss")
        onClicked: root.dismissRequested()
    }
}

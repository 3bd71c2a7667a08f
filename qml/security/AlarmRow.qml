import QtQuick
import QtQuick.Layouts
import Deaddrop

RowLayout {
    id: root

    required property var modelData
    required property bool mayDecide
    property bool dismissible: true
    signal quarantineRequested
    signal dismissRequested

    objectName: "alarm " + root.modelData.kind
    spacing: Theme.gap

    Icon {
        name: "alert"
        color: Theme.danger
    }
    Paragraph {
        text: Format.plain(root.modelData.message)
        color: Theme.text
    }
    AppButton {
        objectName: "quarantine"
        visible: root.mayDecide && root.modelData.lines.length > 0
        text: root.modelData.kind === "withheld" ? qsTr("Go on without it…") : qsTr("Quarantine…")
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

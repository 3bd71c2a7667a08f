import QtQuick
import Deaddrop

AppButton {
    id: root

    required property Desk desk

    objectName: "new issue"
    text: qsTr("New issue")
    iconName: "plus"
    tip: qsTr("New issue (C)")
    primary: true
    enabled: root.desk.editable && root.desk.lanes.length > 0
    onClicked: root.desk.compose("", "")
}

import QtQuick
import Deaddrop

AppButton {
    id: root

    required property Navigation navigation

    objectName: "new issue"
    text: qsTr("New issue")
    iconName: "plus"
    tip: qsTr("New issue (C)")
    primary: true
    enabled: root.navigation.editable && root.navigation.catalogue.laneChoices.length > 0
    onClicked: root.navigation.compose("", "")
}

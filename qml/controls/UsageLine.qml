import QtQuick
import Deaddrop

// What an order took in time and money. Hidden if no runner has said.
Badge {
    id: root

    required property string usage

    objectName: "usage"
    visible: root.usage !== ""
    iconName: "clock"
    text: root.usage
    tip: qsTr("This is its runner's word. Nothing has checked it.")
}

import QtQuick
import Deaddrop

// A value that a click removes.
AppButton {
    id: root

    required property string label

    objectName: "chip " + root.label
    implicitHeight: Theme.scaled(24)
    horizontalPadding: Theme.gap
    text: Format.shortened(root.label, 32)
    trailingIcon: root.enabled ? "close" : ""
    Accessible.name: qsTr("Remove %1").arg(root.label)
}

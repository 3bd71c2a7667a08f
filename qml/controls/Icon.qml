import QtQuick
import Deaddrop

Image {
    id: root

    property string name
    property color color: Theme.textSecondary
    property int size: Theme.scaled(16)

    visible: root.name !== ""
    source: root.name === "" ? "" : root.name === "logo" ? "image://icon/logo" : "image://icon/" + root.name + "/" + String(root.color).slice(-6)
    sourceSize.width: root.size
    sourceSize.height: root.size
    fillMode: Image.Pad
    Accessible.ignored: true
}

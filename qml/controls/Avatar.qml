import QtQuick
import Deaddrop

Rectangle {
    id: root

    required property string name
    property int size: Theme.scaled(20)

    implicitWidth: root.size
    implicitHeight: root.size
    radius: root.size / 2
    color: Theme.tint(root.name, false)
    Accessible.role: Accessible.Graphic
    Accessible.name: root.name

    PlainLabel {
        anchors.centerIn: parent
        text: Format.initial(root.name)
        font: root.size > Theme.scaled(24) ? Theme.strong : Theme.caption
        Accessible.ignored: true
    }
}

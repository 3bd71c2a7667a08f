import QtQuick

// Tells of a right click on its parent, at a point in the window. Other clicks pass through.
MouseArea {
    id: root

    signal asked(at: point)

    anchors.fill: parent
    acceptedButtons: Qt.RightButton
    onPressed: mouse => root.asked(root.mapToItem(null, mouse.x, mouse.y))
}

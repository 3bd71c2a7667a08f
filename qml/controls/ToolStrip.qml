import QtQuick
import QtQuick.Layouts
import Deaddrop

// A strip of filters and the like, which wraps.
Rectangle {
    id: root

    default property alias content: flow.data

    Layout.fillWidth: true
    color: "transparent"
    implicitHeight: flow.implicitHeight + 2 * flow.y

    Flow {
        id: flow

        x: Theme.gap
        y: Theme.small
        width: root.width - 2 * Theme.gap
        spacing: Theme.small
    }
    Divider {
        anchors.bottom: parent.bottom
        width: parent.width
    }
}

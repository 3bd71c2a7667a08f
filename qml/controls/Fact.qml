import QtQuick
import QtQuick.Layouts
import Deaddrop

// A labelled row of an issue's properties.
RowLayout {
    id: root

    default property alias content: flow.data
    required property string label

    spacing: Theme.gap

    Caption {
        Layout.preferredWidth: Theme.scaled(80)
        Layout.preferredHeight: Math.min(flow.implicitHeight, Theme.controlHeight)
        Layout.alignment: Qt.AlignTop
        text: root.label
    }
    Flow {
        id: flow

        Layout.fillWidth: true
        spacing: Theme.small + Theme.tiny
    }
}

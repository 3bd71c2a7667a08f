import QtQuick
import QtQuick.Layouts
import Deaddrop

// The two directions between neighbouring bands of the map.
RowLayout {
    id: root

    required property string down
    required property string up
    required property bool gated
    property bool leaks: false

    spacing: Theme.page

    Spacer {}
    Arrow {
        text: root.down
        ink: root.gated ? Theme.success : Theme.control
    }
    Arrow {
        text: root.up
        upwards: true
        ink: root.leaks ? Theme.danger : root.gated ? Theme.success : Theme.control
    }
    Spacer {}

    component Arrow: RowLayout {
        id: arrow

        required property string text
        required property color ink
        property bool upwards: false

        Layout.fillWidth: false
        spacing: Theme.gap

        Icon {
            name: "arrow-out"
            size: Theme.scaled(20)
            color: arrow.ink
            rotation: arrow.upwards ? -90 : 90
        }
        Caption {
            text: arrow.text
            color: Theme.textSecondary
        }
    }
}

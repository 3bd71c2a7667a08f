import QtQuick
import QtQuick.Layouts
import Deaddrop

// A state, as an icon and a word in one colour.
RowLayout {
    id: root

    property string iconName
    property string text
    property string tip
    property color ink: Theme.textMuted

    Layout.fillWidth: false
    spacing: Theme.small

    Icon {
        name: root.iconName
        size: Theme.scaled(13)
        color: root.ink
    }
    PlainLabel {
        visible: root.text !== ""
        text: root.text
        font: Theme.caption
        color: root.ink

        HoverHandler {
            id: pointer
        }
        Tip {
            visible: pointer.hovered && root.tip !== ""
            text: root.tip
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Deaddrop

// A line that leads to an order, or to another page.
RowButton {
    id: root

    required property pageBlock block
    required property color ink

    signal triggered(verb: int)

    objectName: "link " + root.block.text
    verticalPadding: Theme.small + Theme.tiny
    text: root.block.text
    onClicked: root.triggered(root.block.verbs[0].id)

    Icon {
        Layout.alignment: Qt.AlignTop
        name: root.block.icon
        color: root.ink
    }
    ColumnLayout {
        spacing: Theme.tiny

        PlainLabel {
            Layout.fillWidth: true
            text: Format.line(root.block.text)
            font: Theme.strong
        }
        Caption {
            Layout.fillWidth: true
            visible: text !== ""
            text: Format.line(root.block.detail)
        }
    }
    Caption {
        text: root.block.label
        font: Theme.caption
        color: root.ink
    }
    Icon {
        name: Theme.mirrored ? "chevron-left" : "chevron-right"
        color: Theme.textMuted
    }
}

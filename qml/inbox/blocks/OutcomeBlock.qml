import QtQuick
import Deaddrop

// What an agent says became of an order.
Item {
    id: root

    required property pageBlock block
    required property color ink

    objectName: "outcome"
    height: detail.y + detail.height + Theme.tiny

    Icon {
        id: icon

        anchors.left: parent.left
        anchors.verticalCenter: state.verticalCenter
        name: root.block.icon
        color: root.ink
    }
    PlainLabel {
        id: state

        anchors.left: icon.right
        anchors.leftMargin: Theme.small + Theme.tiny
        text: root.block.label
        font: Theme.subheading
        color: root.ink
    }
    Paragraph {
        id: detail

        anchors.left: state.right
        anchors.leftMargin: Theme.gap
        anchors.right: parent.right
        y: Theme.tiny
        text: Format.plain(root.block.detail)
        font: Theme.meta
        color: Theme.textMuted
    }
}

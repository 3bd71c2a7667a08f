import QtQuick
import Deaddrop

// Our words for the blocks that follow.
Item {
    id: root

    required property pageBlock block
    required property color ink

    objectName: "label " + root.block.label
    height: title.height + Theme.small

    PlainLabel {
        id: title

        anchors.left: parent.left
        anchors.right: detail.left
        y: Theme.small
        text: Format.line(root.block.label)
        font: Theme.metaStrong
        color: Theme.textSecondary
        Accessible.role: Accessible.Heading
    }
    Badge {
        id: detail

        anchors.right: parent.right
        anchors.verticalCenter: title.verticalCenter
        iconName: root.block.tone === Block.Good ? "check" : root.block.tone === Block.Warning ? "branch" : ""
        text: root.block.detail
        ink: root.ink
    }
}

import QtQuick
import Deaddrop

// A short change: our word for it, beside its author's exact text.
Item {
    id: root

    required property pageBlock block

    objectName: "fact " + root.block.label
    height: Math.max(label.height, value.visible ? value.height : 0)

    Paragraph {
        id: label

        anchors.left: parent.left
        width: value.visible ? Theme.scaled(132) : root.width
        topPadding: 1
        text: Format.plain(root.block.label)
        font: Theme.meta
        color: root.block.tone === Block.Info ? Theme.accent : Theme.textMuted
        lineHeight: 1.1
    }
    Prose {
        id: value

        anchors.right: parent.right
        width: root.width - Theme.scaled(132) - Theme.gap
        visible: root.block.hasWords
        text: RelayText.of(root.block, true, Theme.colours).html
        font: Theme.body
    }
}

import QtQuick
import Deaddrop

// Someone's text: formatted, with all that formatting leaves out below it, or else exactly as it was written.
Item {
    id: root

    required property pageBlock block
    required property bool exact
    // The greatest width that the formatted text has proved not to fit.
    property real tooNarrow: -1
    readonly property bool overflows: root.width <= root.tooNarrow
    readonly property richText shown: RelayText.of(root.block, root.exact || root.overflows, Theme.colours)

    height: column.height

    Column {
        id: column

        width: root.width
        spacing: Theme.small

        Paragraph {
            width: root.width
            visible: text !== ""
            text: Format.plain(root.block.label)
            font: Theme.meta
            color: root.block.tone === Block.Info ? Theme.accent : Theme.textMuted
        }
        Prose {
            id: prose

            objectName: "relay text"
            width: root.width
            text: root.shown.html
            font: root.block.isLarge ? Theme.lead : Theme.prose
            color: root.block.isMuted ? Theme.textSecondary : Theme.text
        }
        Rectangle {
            width: root.width
            height: leftOut.height + 2 * Theme.gap
            visible: root.shown.leftOut !== ""
            radius: Theme.controlRadius
            color: Theme.hover

            Paragraph {
                id: leftOut

                objectName: "left out by formatting"
                x: Theme.padding
                y: Theme.gap
                width: root.width - 2 * Theme.padding
                text: qsTr("Also in this text, such as where its links lead:") + "\n" + root.shown.leftOut
                font: Theme.meta
                wrapMode: Text.WrapAtWordBoundaryOrAnywhere
            }
        }
    }
    // Not a binding, since the exact text no longer overflows.
    Timer {
        interval: 0
        running: root.shown.isFormatted && prose.contentWidth > prose.width + Theme.tiny
        onTriggered: root.tooNarrow = root.width
    }
}

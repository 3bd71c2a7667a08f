pragma ComponentBehavior: Bound
import QtQuick
import Deaddrop

// The order as it was given, beside the change that is proposed.
Item {
    id: root

    required property pageBlock block

    component Side: Surface {
        id: side

        required property string title
        required property string html
        readonly property real needed: words.y + words.height + Theme.padding

        y: label.height + Theme.small
        width: Math.floor((root.width - Theme.gap) / 2)
        height: Math.max(given.needed, proposed.needed)

        Paragraph {
            id: caption

            x: Theme.padding
            y: Theme.gap
            width: side.width - 2 * Theme.padding
            text: Format.plain(side.title)
            font: Theme.caption
            color: Theme.textMuted
        }
        Prose {
            id: words

            x: Theme.padding
            y: caption.y + caption.height + Theme.tiny
            width: caption.width
            text: side.html
            font: Theme.body
        }
    }

    height: given.y + given.height

    Paragraph {
        id: label

        width: root.width
        text: Format.plain(root.block.label)
        font: Theme.metaStrong
    }
    Side {
        id: given

        objectName: "as given"
        anchors.left: parent.left
        color: Theme.canvas
        //: Heads the order as a person gave it, beside the change that an agent proposes.
        title: qsTr("As given")
        html: RelayText.given(root.block, Theme.colours)
    }
    Side {
        id: proposed

        objectName: "as proposed"
        anchors.right: parent.right
        title: qsTr("Proposed")
        html: RelayText.proposed(root.block, Theme.colours)
    }
}

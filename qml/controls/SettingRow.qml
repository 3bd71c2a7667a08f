import QtQuick
import QtQuick.Layouts
import Deaddrop

// A title and an explanation, with controls beside them.
RowLayout {
    id: root

    required property string title
    property string text

    spacing: Theme.gap

    // Not a layout, which Qt 6.4 misplaces inside another when its text wraps. Nor a Column, which has no height
    // until it has a width, and a row with no height is given none.
    Item {
        id: words

        Layout.fillWidth: true
        Layout.preferredWidth: 1
        Layout.rightMargin: Theme.gap
        implicitHeight: root.text === "" ? heading.height : detail.y + detail.height

        Paragraph {
            id: heading

            width: words.width
            text: Format.plain(root.title)
            font: Theme.strong
            color: Theme.text
        }
        Paragraph {
            id: detail

            y: heading.height + Theme.tiny
            width: words.width
            visible: root.text !== ""
            text: Format.plain(root.text)
            font: Theme.meta
            color: Theme.textMuted
        }
    }
}

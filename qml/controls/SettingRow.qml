import QtQuick
import QtQuick.Layouts
import Deaddrop

// A title and an explanation, with controls beside them.
RowLayout {
    id: root

    required property string title
    property string text

    spacing: Theme.gap

    // Not a layout, which Qt 6.4 misplaces inside another when its text wraps.
    Column {
        id: words

        Layout.fillWidth: true
        Layout.preferredWidth: 1
        Layout.rightMargin: Theme.gap
        spacing: Theme.tiny

        Paragraph {
            width: words.width
            text: Format.plain(root.title)
            font: Theme.strong
            color: Theme.text
        }
        Paragraph {
            width: words.width
            visible: root.text !== ""
            text: Format.plain(root.text)
            font: Theme.meta
            color: Theme.textMuted
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Deaddrop

// A title and an explanation, with controls beside them.
RowLayout {
    id: root

    required property string title
    property string text

    spacing: Theme.gap

    ColumnLayout {
        Layout.rightMargin: Theme.gap
        spacing: Theme.tiny

        Paragraph {
            text: Format.plain(root.title)
            font: Theme.strong
            color: Theme.text
        }
        Paragraph {
            visible: root.text !== ""
            text: Format.plain(root.text)
            font: Theme.meta
            color: Theme.textMuted
        }
    }
}

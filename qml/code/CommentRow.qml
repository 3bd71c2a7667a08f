import QtQuick
import QtQuick.Layouts
import Deaddrop

// A reviewer's comment, below the lines that it is about.
Item {
    id: root

    required property lineComment comment

    objectName: "line comment"
    height: card.height + 2 * Theme.gap

    Card {
        id: card

        x: Theme.section
        y: Theme.gap
        width: Math.min(root.width - 2 * Theme.section, Theme.columnWidth)
        padding: Theme.padding
        spacing: Theme.small

        RowLayout {
            spacing: Theme.gap

            Avatar {
                name: root.comment.author
            }
            PlainLabel {
                Layout.maximumWidth: card.width / 3
                text: Format.line(root.comment.author)
                font: Theme.strong
            }
            TrustBadge {
                trust: root.comment.trust
            }
            Caption {
                Layout.fillWidth: true
                text: Format.ago(root.comment.time) + (root.comment.lostLines === "" ? "" : " · " + qsTr("on lines that have changed since"))
            }
        }
        Paragraph {
            visible: text !== ""
            text: Format.plain(root.comment.lostLines)
            font: Theme.code
            color: Theme.textMuted
        }
        Markdown {
            visible: root.comment.note !== ""
            source: root.comment.note
            font: Theme.body
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Deaddrop

// One thing that happened, in a sentence.
RowLayout {
    id: root

    // "change", "comment", "commit" or "decision".
    required property string kind
    required property string sentence
    // Words to show under the sentence, if any.
    required property string quote
    required property string trust
    required property string time
    required property bool showsTrust

    objectName: "entry " + root.sentence
    spacing: Theme.gap

    Icon {
        Layout.alignment: Qt.AlignTop
        name: root.kind === "commit" ? "commit" : root.kind === "decision" ? "shield" : root.kind === "comment" ? "comment" : "edit"
        color: root.kind === "decision" ? Theme.success : root.kind === "commit" ? Theme.linked : Theme.textMuted
    }
    ColumnLayout {
        spacing: Theme.tiny

        Paragraph {
            text: Format.line(root.sentence)
            color: Theme.text
            lineHeight: 1
        }
        Paragraph {
            visible: root.quote !== ""
            text: Format.gist(Format.change(root.quote))
            font: Theme.meta
        }
    }
    TrustBadge {
        Layout.alignment: Qt.AlignTop
        visible: root.showsTrust && root.kind !== "commit" && (root.trust === "agent" || root.trust === "unverified")
        trust: root.trust
    }
    Caption {
        Layout.alignment: Qt.AlignTop
        text: Format.moment(root.time)
    }
}

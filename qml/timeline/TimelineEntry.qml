import QtQuick
import QtQuick.Layouts
import Deaddrop

RowLayout {
    id: root

    required property var entry
    required property bool showsTrust

    objectName: "entry " + root.entry.sentence
    spacing: Theme.gap

    Icon {
        Layout.alignment: Qt.AlignTop
        name: root.entry.kind === "commit" ? "commit" : root.entry.kind === "decision" ? "shield" : root.entry.kind === "comment" ? "comment" : "edit"
        color: root.entry.kind === "decision" ? Theme.success : root.entry.kind === "commit" ? Theme.linked : Theme.textMuted
    }
    ColumnLayout {
        spacing: Theme.tiny

        Paragraph {
            text: Format.line(root.entry.sentence)
            color: Theme.text
            lineHeight: 1
        }
        Paragraph {
            visible: Boolean(root.entry.text)
            text: Format.plain(root.entry.text ?? "")
            font: Theme.meta
        }
    }
    TrustBadge {
        Layout.alignment: Qt.AlignTop
        visible: root.showsTrust && root.entry.kind !== "commit" && (root.entry.trust === "agent" || root.entry.trust === "unverified")
        trust: root.entry.trust
    }
    Caption {
        Layout.alignment: Qt.AlignTop
        text: Format.moment(root.entry.time)
    }
}

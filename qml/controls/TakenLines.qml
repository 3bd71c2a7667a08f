pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Deaddrop

// What a decision would take, for its dialog.
ColumnLayout {
    id: root

    required property TakingPreview preview
    property string goneTitle: qsTr("Comes off the board")
    property string keptTitle: qsTr("Stays, because other work rests on it")
    // For a decision that takes no line.
    property string nothing

    component Part: ColumnLayout {
        id: part

        required property string title
        required property string lines

        visible: part.lines !== ""
        spacing: Theme.tiny

        Caption {
            text: part.title
            font: Theme.metaStrong
        }
        Paragraph {
            font: Theme.meta
            text: Format.plain(part.lines)
        }
    }

    objectName: "taken"
    spacing: Theme.gap

    Caption {
        visible: text !== ""
        text: root.preview.problem.text !== "" ? "" : !root.preview.isKnown ? qsTr("Working out what it takes…") : root.preview.count === 0 ? root.nothing : ""
    }
    ScrollColumn {
        Layout.preferredHeight: Math.min(contentHeight, Theme.scaled(220))
        visible: root.preview.examples + root.preview.alsoGone + root.preview.kept !== ""
        margin: 0

        Part {
            title: root.goneTitle
            lines: root.preview.examples
        }
        Part {
            title: qsTr("Goes out of sight with it")
            lines: root.preview.alsoGone
        }
        Part {
            title: root.keptTitle
            lines: root.preview.kept
        }
    }
    Callout {
        text: root.preview.problem.text || root.preview.warning
    }
}

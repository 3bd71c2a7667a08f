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
        required property list<takenLine> lines

        visible: part.lines.length > 0
        spacing: Theme.small

        PlainLabel {
            text: part.title
            font: Theme.strong
        }
        Repeater {
            model: part.lines

            RowLayout {
                id: row

                required property takenLine modelData

                Layout.rightMargin: Theme.padding
                spacing: Theme.gap

                Caption {
                    Layout.preferredWidth: Theme.scaled(56)
                    text: row.modelData.issue
                    font: Theme.code
                }
                Caption {
                    Layout.minimumWidth: Theme.scaled(96)
                    Layout.maximumWidth: Theme.scaled(260)
                    text: Format.plain(row.modelData.what)
                }
                PlainLabel {
                    Layout.fillWidth: true
                    text: Format.plain(row.modelData.text)
                    font: Theme.meta
                }
            }
        }
    }

    objectName: "taken"
    spacing: Theme.gap

    Caption {
        visible: text !== ""
        text: root.preview.problem.text !== "" ? "" : !root.preview.isKnown ? qsTr("Working out what it takes…") : root.preview.count === 0 && root.preview.warning === "" ? root.nothing : ""
    }
    ScrollColumn {
        Layout.preferredHeight: Math.min(contentHeight, Theme.scaled(220))
        visible: root.preview.examples.length + root.preview.alsoGone.length + root.preview.kept.length > 0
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

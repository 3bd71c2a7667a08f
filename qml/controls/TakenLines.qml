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
    // If given, these are listed in place of what goes, each with a tick that spares it.
    property list<takenLine> choices
    property list<string> spared

    signal toggled(hash: string)

    component Part: ColumnLayout {
        id: part

        required property string title
        required property list<takenLine> lines
        property bool offersChoice: false

        visible: part.lines.length > 0
        spacing: Theme.small

        PlainLabel {
            text: part.title
            font: Theme.strong
        }
        Repeater {
            model: part.lines

            Column {
                id: row

                required property takenLine modelData

                Layout.fillWidth: true
                Layout.rightMargin: Theme.padding

                PlainLabel {
                    width: row.width
                    height: Theme.scaled(22)
                    visible: text !== ""
                    text: Format.line(row.modelData.title)
                    font: Theme.metaStrong
                }
                RowLayout {
                    width: row.width
                    spacing: Theme.gap

                    Tick {
                        objectName: "take " + row.modelData.text
                        visible: part.offersChoice
                        ticked: !Array.from(root.spared).includes(row.modelData.hash)
                        Accessible.name: row.modelData.what + " " + row.modelData.text
                        onClicked: root.toggled(row.modelData.hash)
                    }
                    Caption {
                        Layout.minimumWidth: Theme.scaled(96)
                        Layout.maximumWidth: Theme.scaled(260)
                        text: Format.plain(Format.change(row.modelData.what))
                    }
                    PlainLabel {
                        Layout.fillWidth: true
                        text: Format.plain(row.modelData.text)
                        font: Theme.meta
                    }
                }
            }
        }
    }

    objectName: "taken"
    spacing: Theme.gap

    Caption {
        visible: text !== ""
        text: root.preview.problem.text !== "" || root.choices.length > 0 ? "" : !root.preview.isKnown ? qsTr("Working out what it takes…") : root.preview.count === 0 && root.preview.warning === "" ? root.nothing : ""
    }
    ScrollColumn {
        Layout.preferredHeight: Math.min(contentHeight, Theme.scaled(220))
        visible: root.choices.length + root.preview.examples.length + root.preview.alsoGone.length + root.preview.kept.length > 0
        margin: 0

        Part {
            title: root.goneTitle
            lines: root.choices.length > 0 ? root.choices : root.preview.examples
            offersChoice: root.choices.length > 0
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

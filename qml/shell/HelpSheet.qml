pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

FormDialog {
    id: root

    component Entry: RowLayout {
        id: entry

        required property string title
        required property string keys

        Layout.preferredWidth: 1

        PlainLabel {
            Layout.fillWidth: true
            text: entry.title
        }
        Caption {
            text: Format.keys(entry.keys)
            font: Theme.code
        }
    }

    required property Commands commands
    readonly property list<choice> moves: Options.of(["← ↑ → ↓  H J K L", qsTr("Go from issue to issue"), "Enter", qsTr("Open the issue"), "Esc", qsTr("Back out"), "Alt+← ↑ → ↓", qsTr("Move the card"), "X", qsTr("Select the issue"), "Ctrl+A", qsTr("Select all on show"), "Ctrl+Enter", qsTr("Send or save")])

    width: Math.min(Theme.scaled(900), parent.width - Theme.page)
    title: qsTr("Keyboard shortcuts")
    confirm: ""

    GridLayout {
        columns: 3
        rows: Math.ceil((root.moves.length + root.commands.withKeys.length) / 3)
        flow: GridLayout.TopToBottom
        columnSpacing: Theme.page
        rowSpacing: Theme.gap

        Repeater {
            model: root.visible ? root.moves : []

            Entry {
                required property choice modelData

                title: modelData.title
                keys: modelData.id
            }
        }
        Repeater {
            model: root.visible ? root.commands.withKeys : []

            Entry {
                required property command modelData

                title: modelData.title
                keys: modelData.keys
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

FormDialog {
    id: root

    required property Commands commands
    readonly property var moves: Options.of(["← ↑ → ↓  H J K L", qsTr("Go from issue to issue"), "Enter", qsTr("Open the issue"), "Esc", qsTr("Back out"), "Alt+← ↑ → ↓", qsTr("Move the card"), "X", qsTr("Select the issue"), "Ctrl+A", qsTr("Select all on show"), "Ctrl+Enter", qsTr("Send or save")])

    width: Math.min(Theme.scaled(900), parent.width - Theme.page)
    title: qsTr("Keyboard shortcuts")
    confirm: ""

    GridLayout {
        columns: 3
        rows: Math.ceil(entries.count / 3)
        flow: GridLayout.TopToBottom
        columnSpacing: Theme.page
        rowSpacing: Theme.gap

        Repeater {
            id: entries

            model: root.visible ? Array.from(root.moves).concat(Array.from(root.commands.all).filter(command => command.keys !== "")) : []

            RowLayout {
                id: entry

                required property var modelData

                Layout.preferredWidth: 1

                PlainLabel {
                    Layout.fillWidth: true
                    text: entry.modelData.title
                }
                Caption {
                    text: Format.keys(entry.modelData.keys ?? entry.modelData.id)
                    font: Theme.code
                }
            }
        }
    }
}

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
            wrapMode: Text.Wrap
        }
        Caption {
            text: Format.keys(entry.keys)
            font: Theme.code
        }
    }

    required property Navigation navigation
    readonly property bool isForInbox: root.navigation.view === Navigation.Inbox
    readonly property list<command> commands: root.isForInbox ? root.navigation.commands.everywhere : root.navigation.commands.withKeys
    readonly property list<choice> moves: Options.of(root.isForInbox ? ["↓ ↑  J K", qsTr("Next, previous"), "Space  PgDn", qsTr("Scroll down a page"), "Shift+Space  PgUp", qsTr("Scroll up a page"), "Shift+↓ ↑", qsTr("Scroll a little"), "→ ←", qsTr("Through a finished plan"), "A", qsTr("Read on, then approve, accept or answer"), "Alt+1  Alt+2", qsTr("Answer with that choice"), "L", qsTr("Approve and let it run"), "B", qsTr("Request changes"), "R", qsTr("Reject"), "E", qsTr("Reword"), "Q", qsTr("Ask about it"), "V", qsTr("Exact text"), "H", qsTr("Snooze"), "X", qsTr("Select"), "Ctrl+A", qsTr("Select all"), "Enter", qsTr("Open the issue"), "Ctrl+Enter", qsTr("Send")] : ["← ↑ → ↓  H J K L", qsTr("Go from issue to issue"), "Enter", qsTr("Open the issue"), "Esc", qsTr("Back out"), "Alt+← ↑ → ↓", qsTr("Move the card"), "X", qsTr("Select the issue"), "Ctrl+A", qsTr("Select all on show"), "Ctrl+Enter", qsTr("Send or save")])

    width: Math.min(Theme.scaled(900), parent.width - Theme.page)
    title: qsTr("Keyboard shortcuts")
    confirm: ""

    GridLayout {
        columns: 3
        rows: Math.ceil((root.moves.length + root.commands.length) / 3)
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
            model: root.visible ? root.commands : []

            Entry {
                required property command modelData

                title: modelData.title
                keys: modelData.keys
            }
        }
    }
}

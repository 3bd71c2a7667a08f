import QtQuick
import QtQuick.Layouts
import Deaddrop

ColumnLayout {
    id: root

    readonly property string text: first.text
    readonly property bool matches: first.text === second.text

    function clear(): void {
        first.clear();
        second.clear();
    }

    spacing: Theme.gap

    Input {
        id: first

        objectName: "new passphrase"
        echoMode: TextInput.Password
        placeholderText: qsTr("Passphrase (empty for none)")
    }
    Input {
        id: second

        objectName: "passphrase again"
        echoMode: TextInput.Password
        placeholderText: qsTr("The same again")
    }
    Caption {
        visible: !root.matches && second.text !== ""
        text: qsTr("The two differ.")
        color: Theme.danger
    }
}

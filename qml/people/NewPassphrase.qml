import QtQuick
import QtQuick.Layouts
import Deaddrop

ColumnLayout {
    id: root

    readonly property string text: first.text
    readonly property bool matches: first.text === second.text
    signal accepted

    function edit(): void {
        first.forceActiveFocus();
    }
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
        onAccepted: second.forceActiveFocus()
    }
    Input {
        id: second

        objectName: "passphrase again"
        echoMode: TextInput.Password
        placeholderText: qsTr("The same again")
        onAccepted: root.accepted()
    }
    Caption {
        visible: !root.matches && second.text !== ""
        text: qsTr("The two differ.")
        color: Theme.danger
    }
}

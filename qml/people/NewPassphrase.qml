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

    Field {
        label: qsTr("Passphrase")

        Input {
            id: first

            objectName: "new passphrase"
            echoMode: TextInput.Password
            placeholderText: qsTr("Empty for none")
            onAccepted: second.forceActiveFocus()
        }
    }
    Field {
        label: qsTr("The same again")

        Input {
            id: second

            objectName: "passphrase again"
            echoMode: TextInput.Password
            onAccepted: root.accepted()
        }
    }
    Caption {
        visible: !root.matches && second.text !== ""
        text: qsTr("The two differ.")
        color: Theme.danger
    }
}

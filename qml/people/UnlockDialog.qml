import QtQuick
import Deaddrop

// Asks for the key's passphrase on behalf of whichever write needs it.
FormDialog {
    id: root

    required property Project project
    property Write waiting
    property string problem

    z: 5
    title: qsTr("Unlock your key")
    explanation: qsTr("It stays unlocked until you close the project.")
    confirm: qsTr("Unlock")
    onClosed: passphrase.clear()
    onSubmitted: {
        root.waiting?.resume(passphrase.text);
        root.close();
    }

    Connections {
        function onKeyNeeded(write: QtObject, problem: string): void {
            root.waiting = write as Write;
            root.problem = problem;
            root.open();
            passphrase.forceActiveFocus();
        }

        target: root.project
    }
    Field {
        label: qsTr("Passphrase")

        Input {
            id: passphrase

            objectName: "passphrase input"
            echoMode: TextInput.Password
            onAccepted: root.submit()
        }
    }
    Callout {
        objectName: "unlock error"
        text: root.problem
        ink: Theme.danger
    }
}

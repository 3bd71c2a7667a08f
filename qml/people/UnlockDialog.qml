import QtQuick
import Deaddrop

// Asks for the key's passphrase on behalf of whichever task needs it.
FormDialog {
    id: root

    property Task waiting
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
        function onKeyNeeded(task: QtObject, problem: string): void {
            root.waiting = task as Task;
            root.problem = problem;
            root.open();
            passphrase.forceActiveFocus();
        }

        target: Project
    }
    Input {
        id: passphrase

        objectName: "passphrase input"
        echoMode: TextInput.Password
        placeholderText: qsTr("Passphrase")
        onAccepted: root.submit()
    }
    Callout {
        objectName: "unlock error"
        text: root.problem
        ink: Theme.danger
    }
}

import QtQuick
import Deaddrop

// Asks for the key's passphrase on behalf of whichever write needs it.
FormDialog {
    id: root

    property string projectName
    property Write waiting
    property string problem

    z: 5
    title: AllProjects.count > 1 ? qsTr("Unlock your key for %1").arg(root.projectName) : qsTr("Unlock your key")
    explanation: qsTr("It stays unlocked until you quit.")
    confirm: qsTr("Unlock")
    onClosed: passphrase.clear()
    onSubmitted: {
        root.waiting?.resume(passphrase.text);
        root.close();
    }

    Connections {
        function onKeyNeeded(project: Project, write: QtObject, problem: string): void {
            root.projectName = AllProjects.nameOf(project);
            root.waiting = write as Write;
            root.problem = problem;
            root.open();
            passphrase.forceActiveFocus();
        }

        target: Workspace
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

import QtQuick
import Deaddrop

FormDialog {
    id: root

    required property Project project

    title: qsTr("Put this project on a server")
    explanation: qsTr("Sandboxed agents reach the project through a Git server. Create an empty private repository there, for this project alone, and paste its https address. Everyone who can read it can read the whole board.")
    confirm: form.putting.busy ? qsTr("Publishing…") : qsTr("Publish")
    write: form.putting
    acceptable: address.text.trim() !== ""
    onSubmitted: form.put(address.text)
    onOpened: address.forceActiveFocus()
    onClosed: form.cancel()

    ServerForm {
        id: form

        project: root.project
    }
    Field {
        label: qsTr("The empty repository's address")

        Input {
            id: address

            objectName: "server address"
            placeholderText: "https://example.org/team/workflow.git"
            Accessible.name: qsTr("The repository's address")
            onAccepted: root.submit()
        }
    }
}

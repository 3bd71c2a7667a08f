import QtQuick
import Deaddrop

FormDialog {
    id: root

    required property Project project

    title: qsTr("Join this project")
    explanation: qsTr("Paste the invitation that an owner sent you, or the root's fingerprint. This machine then trusts that root, and asks to be enrolled.")
    confirm: qsTr("Join")
    write: form.joining
    acceptable: invitation.text.trim() !== ""
    onOpened: invitation.edit()
    onSubmitted: form.join(invitation.text)

    JoinForm {
        id: form

        project: root.project
    }
    TextBox {
        id: invitation

        objectName: "invitation input"
        placeholderText: qsTr("Invitation")
        onSubmitted: root.submit()
    }
    RolePicker {
        choice: form.roles
    }
}

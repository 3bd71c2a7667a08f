import QtQuick
import Deaddrop

FormDialog {
    id: root

    required property Project project

    title: qsTr("Join this project")
    explanation: qsTr("Paste the invitation that an owner sent you. It tells this machine whom to trust. The owner then lets you in.")
    confirm: qsTr("Join")
    write: form.joining
    acceptable: invitation.text.trim() !== ""
    onOpened: invitation.edit()
    onSubmitted: form.join(invitation.text)

    JoinForm {
        id: form

        project: root.project
    }
    Field {
        label: qsTr("Invitation")

        TextBox {
            id: invitation

            objectName: "invitation input"
            onSubmitted: root.submit()
        }
    }
    RolePicker {
        choice: form.roles
    }
}

import QtQuick
import Deaddrop

FormDialog {
    id: root

    title: qsTr("Join this project")
    explanation: qsTr("Paste the invitation that an owner sent you, or the root's fingerprint. This machine then trusts that root, and asks to be enrolled.")
    confirm: qsTr("Join")
    operation: "join"
    acceptable: invitation.text.trim() !== ""
    args: ({
            root: invitation.text,
            role: roles.role
        })
    onOpened: invitation.edit()

    TextBox {
        id: invitation

        objectName: "invitation input"
        placeholderText: qsTr("Invitation")
        onSubmitted: root.submit()
    }
    RolePicker {
        id: roles

        role: "approver"
        allowed: ["approver", "owner"]
    }
}

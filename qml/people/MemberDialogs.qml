import QtQuick
import Deaddrop

// The dialogs that let someone in, change a role, decline a request or revoke a key.
Item {
    id: root

    required property MemberForm form

    signal decided
    signal closed

    function enrol(): void {
        nameInput.text = root.form.name;
        enroller.open();
    }

    function revoke(): void {
        cutOff.current = "none";
        taking.ofRevocation(root.form.key, "");
        revoker.open();
    }

    function close(): void {
        enroller.close();
        revoker.close();
    }

    visible: false

    Connections {
        function onFinished(): void {
            root.decided();
        }

        target: root.form.enrolling
    }
    Connections {
        function onFinished(): void {
            root.decided();
        }

        target: root.form.revoking
    }
    FormDialog {
        id: enroller

        title: root.form.isRequest ? qsTr("Let %1 in").arg(root.form.name) : qsTr("Change the role of %1").arg(root.form.name)
        explanation: root.form.isRequest ? qsTr("Anyone who can push can ask under any name. Check this fingerprint against the one shown on the machine that joined. It asks to be: %1.").arg(Roles.title(root.form.wanted)) : ""
        //: Make a member of someone who has asked to join.
        confirm: root.form.isRequest ? qsTr("Let in") : qsTr("Change role")
        write: root.form.enrolling
        onSubmitted: root.form.enrol(nameInput.text)
        onClosed: root.closed()

        CopyBox {
            text: root.form.key
        }
        Field {
            visible: root.form.isRequest
            label: qsTr("Name")

            Input {
                id: nameInput
            }
        }
        RolePicker {
            choice: root.form.roles
        }
    }
    FormDialog {
        id: revoker

        title: root.form.isRequest ? qsTr("Decline %1").arg(root.form.name) : qsTr("Revoke %1").arg(root.form.name)
        explanation: root.form.isRequest ? qsTr("The request disappears. The key can ask again.") : qsTr("This cannot be undone. Nothing that the key signs from now on will count. It does not take away access to the Git server: do that there.")
        confirm: root.form.isRequest ? qsTr("Decline") : qsTr("Revoke for good")
        // A key must be revocable at once, even while the remote does not answer.
        acceptable: cutOff.since === "" || taking.isKnown
        destructive: !root.form.isRequest
        write: root.form.revoking
        onSubmitted: root.form.revoke(cutOff.since)
        onClosed: root.closed()

        CopyBox {
            text: root.form.key
        }
        CutOffPicker {
            id: cutOff

            visible: !root.form.isRequest
            onSinceChanged: taking.ofRevocation(root.form.key, cutOff.since)
        }
        TakenLines {
            visible: !root.form.isRequest
            nothing: qsTr("Nothing comes off the board. What people have approved stays.")
            preview: TakingPreview {
                id: taking

                project: root.form.project
                active: revoker.visible && !root.form.isRequest
            }
        }
    }
}

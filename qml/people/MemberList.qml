pragma ComponentBehavior: Bound
import QtQuick
import Deaddrop

// The members, or the requests to join, with the dialogs that act on one.
Card {
    id: root

    required property LiveQuery source
    required property bool requests
    required property bool mayManage
    readonly property int count: members.count
    property string chosenKey
    property string chosenName
    property string chosenRole
    property var agents: []
    signal kitRequested(name: string)

    function choose(member: MemberRow): void {
        root.chosenKey = member.key;
        root.chosenName = member.name;
        root.chosenRole = member.role;
    }

    visible: root.count > 0
    spacing: Theme.margin

    Repeater {
        model: MemberModel {
            id: members

            source: root.source
            requests: root.requests
        }

        MemberRow {
            id: member

            mayManage: root.mayManage
            activity: root.agents.find(agent => agent.key === member.key)
            onKitRequested: root.kitRequested(member.name)
            onEnrolRequested: {
                root.choose(member);
                nameInput.text = member.name;
                // A request may ask for any role, so the choice starts at one that gives no power.
                roles.role = member.role === "approver" ? "approver" : member.wants === "auditor" || member.role === "auditor" ? "auditor" : "agent";
                enroller.wants = member.wants;
                enroller.open();
            }
            onRevokeRequested: {
                root.choose(member);
                revoker.open();
            }
        }
    }
    FormDialog {
        id: enroller

        property string wants

        title: root.requests ? qsTr("Enrol %1").arg(root.chosenName) : qsTr("Change the role of %1").arg(root.chosenName)
        explanation: root.requests ? qsTr("Anyone who can push can ask under any name. Check this fingerprint against the one shown on the machine that joined. It asks to be: %1.").arg(Roles.title(enroller.wants)) : ""
        confirm: root.requests ? qsTr("Enrol") : qsTr("Change role")
        operation: "member approve"
        args: ({
                key: root.chosenKey,
                role: roles.role,
                name: nameInput.text
            })

        CopyBox {
            text: root.chosenKey
        }
        Input {
            id: nameInput

            visible: root.requests
            placeholderText: qsTr("Name")
        }
        RolePicker {
            id: roles

            allowed: root.requests ? ["agent", "auditor", "gatekeeper", "approver", "owner"] : root.chosenRole === "approver" ? ["approver", "owner"] : ["agent", "auditor"]
        }
    }
    FormDialog {
        id: revoker

        title: root.requests ? qsTr("Decline %1").arg(root.chosenName) : qsTr("Revoke %1").arg(root.chosenName)
        explanation: root.requests ? qsTr("The request disappears. The key can ask again.") : qsTr("This cannot be undone. What the key has signed so far still counts, and nothing later will. It does not take away access to the Git server: do that there.")
        confirm: root.requests ? qsTr("Decline") : qsTr("Revoke for good")
        operation: "member revoke"
        args: ({
                key: root.chosenKey
            })

        CopyBox {
            text: root.chosenKey
        }
    }
}

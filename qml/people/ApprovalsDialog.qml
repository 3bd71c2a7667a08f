import QtQuick
import QtQuick.Layouts
import Deaddrop

// Sets the approvals remote, and then says how the host and other approvers get it.
FormDialog {
    id: root

    required property Project project
    property bool isChanging: false
    readonly property bool asksAddress: form.remote === "" || root.isChanging

    title: qsTr("Approve from another machine")
    explanation: root.asksAddress ? qsTr("The gatekeeper's drafts can come to you through a second Git repository, encrypted to each approver. Create an empty private one that the gatekeeper's host and the approvers can push to, and that no sandbox's token can reach.") : qsTr("This machine exchanges drafts and rejections through %1. The gatekeeper's host and each approver need that address too.").arg(form.remote)
    confirm: !root.asksAddress ? "" : form.setting.busy ? qsTr("Checking…") : qsTr("Use it")
    acceptable: address.text.trim() !== "" && !form.setting.busy
    onAboutToShow: {
        root.isChanging = false;
        form.setting.clear();
    }
    onOpened: address.forceActiveFocus()
    onSubmitted: form.set(address.text)
    onClosed: form.cancel()

    ApprovalsForm {
        id: form

        project: root.project
        active: root.visible
        setting.onFinished: root.isChanging = false
    }
    Field {
        visible: root.asksAddress
        label: qsTr("Its address, or an invitation that has it")

        Input {
            id: address

            objectName: "approvals address"
            placeholderText: "https://example.org/team/approvals.git"
            onAccepted: root.submit()
        }
    }
    Field {
        visible: !root.asksAddress
        label: qsTr("For an approver, to paste into this app")

        CopyBox {
            objectName: "approver invitation"
            text: form.forApprover
        }
    }
    Field {
        visible: !root.asksAddress
        label: qsTr("For the gatekeeper's host, to run in its clone")

        CopyBox {
            objectName: "host command"
            text: form.forHost
        }
    }
    Field {
        visible: !root.asksAddress
        label: qsTr("Or, if that host has yet to join")

        CopyBox {
            objectName: "new host command"
            text: form.forNewHost
        }
    }
    Callout {
        objectName: "approvals problem"
        text: form.setting.problem.text !== "" ? form.setting.problem.text : root.asksAddress ? "" : form.trouble
        ink: root.asksAddress ? Theme.danger : Theme.warning
    }
    RowLayout {
        visible: !root.asksAddress
        spacing: Theme.gap

        Caption {
            Layout.fillWidth: true
            text: form.lastExchange === "" ? qsTr("Nothing has been exchanged yet") : qsTr("Last exchange: %1").arg(Format.ago(form.lastExchange))
        }
        AppButton {
            objectName: "change approvals"
            quiet: true
            text: qsTr("Change the address…")
            onClicked: {
                root.isChanging = true;
                address.forceActiveFocus();
            }
        }
        AppButton {
            objectName: "approvals off"
            quiet: true
            text: qsTr("Turn off")
            onClicked: form.turnOff()
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Deaddrop

FocusScope {
    id: root

    required property Navigation navigation
    readonly property ProjectStatus status: root.navigation.status

    CommandHandler {
        commands: root.navigation.commands
        command: Commands.AddMember
        onTriggered: addButton.clicked()
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.Sandbox
        onTriggered: sandboxButton.clicked()
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.Invite
        onTriggered: inviteButton.clicked()
    }

    People {
        id: everyone

        project: root.navigation.project
        active: root.visible
    }
    SandboxDialog {
        id: kit

        project: root.navigation.project
    }
    InvitationTexts {
        id: invitation

        project: root.navigation.project
        active: inviter.visible
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        ViewHeader {
            title: qsTr("People and agents")

            Spacer {}
            AppButton {
                id: addButton

                objectName: "add member"
                visible: root.status.isOwner
                text: qsTr("Add on this machine…")
                onClicked: {
                    adder.open();
                    newName.forceActiveFocus();
                }
            }
            AppButton {
                id: sandboxButton

                objectName: "sandbox"
                visible: root.status.isProtected
                text: qsTr("Save a sandbox kit…")
                onClicked: kit.start("")
            }
            AppButton {
                id: inviteButton

                objectName: "invite"
                visible: root.status.isProtected
                text: qsTr("Invite…")
                iconName: "plus"
                primary: true
                onClicked: inviter.open()
            }
        }
        ScrollColumn {
            margin: Theme.margin

            Callout {
                iconName: "shield"
                text: root.status.loaded && !root.status.isProtected ? qsTr("Members appear once the board is protected and this machine has joined it.") : ""
            }
            SectionTitle {
                visible: everyone.requests.count > 0
                text: qsTr("Asking to join")
            }
            MemberList {
                people: everyone
                model: everyone.requests
            }
            SectionTitle {
                visible: everyone.members.count > 0
                text: qsTr("Members")
            }
            MemberList {
                people: everyone
                model: everyone.members
                onKitRequested: name => kit.start(name)
            }
            SectionTitle {
                visible: root.status.isProtected
                text: qsTr("Rules of the gate")
            }
            PolicyCard {
                visible: root.status.isProtected
                project: root.navigation.project
            }
            Card {
                visible: root.status.isProtected

                SettingRow {
                    title: qsTr("Approve from another machine")
                    text: root.status.approvalsRemote === "" ? qsTr("The gatekeeper's drafts can be seen only on its own machine.") : qsTr("Drafts and rejections go through %1.").arg(root.status.approvalsRemote)

                    AppButton {
                        objectName: "approvals"
                        text: root.status.approvalsRemote === "" ? qsTr("Set up…") : qsTr("Invite or change…")
                        onClicked: root.navigation.commands.run(Commands.Approvals)
                    }
                }
            }
            SectionTitle {
                visible: root.status.isProtected
                text: qsTr("The founder")
            }
            SuccessionCard {
                visible: root.status.isProtected
                project: root.navigation.project
            }
            SectionTitle {
                text: qsTr("Your key")
            }
            OwnKey {
                commands: root.navigation.commands
                status: root.status
            }
        }
    }
    FormDialog {
        id: inviter

        title: qsTr("Invite a person, a second device or an agent")
        explanation: qsTr("Send this some other way than through the repository. It holds no secret and grants nothing: it tells the other machine whom to trust. Their request to join then comes to your inbox.")
        confirm: qsTr("Copy the invitation")
        onSubmitted: {
            Format.copy(invitation.forPerson);
            Workspace.notice(qsTr("Copied."));
            inviter.close();
        }

        Caption {
            text: qsTr("For a person, to paste into this app after opening their clone")
        }
        CopyBox {
            objectName: "invitation"
            text: invitation.forPerson
        }
        Caption {
            text: qsTr("For an agent, to run in its clone")
        }
        CopyBox {
            text: invitation.forAgent
        }
    }
    FormDialog {
        id: adder

        title: qsTr("Add a member on this machine")
        explanation: qsTr("This is how a gatekeeper is added. Sandboxed agents make their own keys: invite them instead.")
        confirm: qsTr("Add")
        write: everyone.adding
        acceptable: newName.text.trim() !== ""
        onSubmitted: everyone.add(newName.text)

        Connections {
            function onFinished(): void {
                newName.clear();
            }

            target: everyone.adding
        }
        Field {
            label: qsTr("Name")

            Input {
                id: newName

                onAccepted: adder.submit()
            }
        }
        RolePicker {
            choice: everyone.newRole
        }
    }
}

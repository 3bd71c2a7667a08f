pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// The tickets with which sandboxes join by themselves.
Card {
    id: root

    required property Navigation navigation

    TicketList {
        id: tickets

        project: root.navigation.project
        active: root.visible
        onMade: ticket => {
            shower.ticket = ticket;
            shower.open();
        }
    }
    SettingRow {
        title: qsTr("For sandboxes elsewhere")
        text: qsTr("A ticket lets them join without asking you, all as one agent.")

        AppButton {
            objectName: "new ticket"
            visible: root.navigation.status.isOwner
            text: qsTr("New ticket…")
            onClicked: maker.open()
        }
    }
    Repeater {
        model: tickets.tickets

        RowLayout {
            id: ticket

            required property string key
            required property string name
            required property string role
            required property bool open
            required property int uses
            required property int used
            required property string until

            objectName: "ticket " + ticket.name
            spacing: Theme.gap

            Icon {
                name: "key"
                color: ticket.open ? Theme.textSecondary : Theme.textMuted
            }
            PlainLabel {
                text: Format.shortened(ticket.name, 20)
                font: Theme.strong
            }
            Caption {
                Layout.fillWidth: true
                text: Roles.title(ticket.role) + " · " + qsTr("%1 of %2 used").arg(ticket.used).arg(ticket.uses) + " · " + (ticket.open ? qsTr("until %1").arg(Format.moment(ticket.until)) : qsTr("admits no more"))
            }
            AppButton {
                objectName: "revoke"
                visible: root.navigation.status.isOwner
                quiet: true
                text: qsTr("Revoke…")
                onClicked: {
                    revoker.key = ticket.key;
                    revoker.name = ticket.name;
                    revoker.open();
                }
            }
        }
    }
    FormDialog {
        id: maker

        title: qsTr("New ticket")
        explanation: qsTr("Whoever has it, and can push to this project, can join under this name. It never makes a person or a gatekeeper.")
        confirm: qsTr("Make the ticket")
        write: tickets.making
        acceptable: nameInput.text.trim() !== ""
        onSubmitted: tickets.make(nameInput.text, role.current, uses.current, span.current)
        onOpened: {
            nameInput.clear();
            nameInput.forceActiveFocus();
        }

        Labelled {
            label: qsTr("Role and name")

            Picker {
                id: role

                options: Options.of(["agent", Roles.title("agent"), "auditor", Roles.title("auditor")])
                current: "agent"
                tip: qsTr("Role")
                onPicked: id => role.current = id
            }
            Input {
                id: nameInput

                objectName: "ticket name"
                Accessible.name: qsTr("Name")
                onAccepted: maker.submit()
            }
        }
        Labelled {
            label: qsTr("Admits")

            Picker {
                id: uses

                options: Options.of(["1", qsTr("One sandbox"), "10", qsTr("10 sandboxes"), "100", qsTr("100 sandboxes"), "1000", qsTr("1,000 sandboxes")])
                current: "1000"
                onPicked: id => uses.current = id
            }
            Picker {
                id: span

                options: Options.of(["1h", qsTr("for an hour"), "1d", qsTr("for a day"), "7d", qsTr("for a week"), "30d", qsTr("for 30 days")])
                current: "30d"
                onPicked: id => span.current = id
            }
            Spacer {}
        }
    }
    FormDialog {
        id: shower

        property string ticket

        title: qsTr("Copy the ticket now")
        explanation: qsTr("It is a secret, and is not shown again. In a sandbox, set DEADDROP_TICKET to it and run “deaddrop join”.")
        confirm: ""
        onClosed: shower.ticket = ""

        CopyBox {
            objectName: "ticket text"
            text: shower.ticket
        }
    }
    FormDialog {
        id: revoker

        property string key
        property string name

        title: qsTr("Revoke the ticket of %1").arg(revoker.name)
        explanation: qsTr("This cannot be undone. Nothing that its sandboxes sign from now on will count, and what they published stays. It does not take away access to the Git server: do that there.")
        confirm: qsTr("Revoke for good")
        destructive: true
        write: tickets.revoking
        onSubmitted: tickets.revoke(revoker.key)
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Deaddrop

Card {
    id: root

    required property Project project
    required property Commands commands

    CommandHandler {
        commands: root.commands
        command: Commands.RegisterSecret
        enabled: root.visible
        onTriggered: adder.open()
    }
    SecretList {
        id: secrets

        project: root.project
        active: root.visible
    }
    SettingRow {
        title: qsTr("This machine's secrets")
        text: qsTr("A gatekeeper's draft that holds one of these cannot be approved. Only keyed hashes are kept, on this machine.")

        AppButton {
            objectName: "add secret"
            text: qsTr("Register…")
            onClicked: adder.open()
        }
    }
    Repeater {
        model: secrets.names

        RowLayout {
            id: row

            required property string modelData

            objectName: "secret " + row.modelData
            spacing: Theme.gap

            Icon {
                name: "key"
                color: Theme.textMuted
            }
            PlainLabel {
                Layout.fillWidth: true
                text: Format.plain(row.modelData)
            }
            AppButton {
                objectName: "forget"
                quiet: true
                text: qsTr("Forget")
                onClicked: secrets.remove(row.modelData)
            }
        }
    }
    FormDialog {
        id: adder

        title: qsTr("Register a secret")
        explanation: qsTr("This stops a draft that quotes the secret. It cannot stop one that disguises it.")
        confirm: qsTr("Register")
        write: secrets.adding
        acceptable: nameInput.text.trim() !== "" && secretInput.text !== ""
        onSubmitted: secrets.add(nameInput.text, secretInput.text)
        onOpened: nameInput.forceActiveFocus()
        onClosed: {
            nameInput.clear();
            secretInput.clear();
        }

        Field {
            label: qsTr("What to call it")

            Input {
                id: nameInput

                onAccepted: secretInput.forceActiveFocus()
            }
        }
        Field {
            label: qsTr("The secret")

            Input {
                id: secretInput

                objectName: "secret input"
                echoMode: TextInput.Password
                onAccepted: adder.submit()
            }
        }
    }
}

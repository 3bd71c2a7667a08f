import QtQuick
import Deaddrop

Card {
    id: root

    required property Commands commands
    required property ProjectStatus status

    CommandHandler {
        commands: root.commands
        command: Commands.SetPassphrase
        onTriggered: locker.open()
    }
    PersonalKey {
        id: key

        project: root.status.project
    }
    SettingRow {
        visible: root.status.mayDecide
        title: qsTr("Backup")
        text: root.status.isRoot ? qsTr("Yours is the founder's key. If it is lost and you have named no successor, nobody can ever make or revoke an owner, so keep a copy somewhere safe.") : qsTr("A copy of your key, to restore on another machine.")

        AppButton {
            objectName: "back up"
            text: qsTr("Back up…")
            onClicked: backup.open()
        }
    }
    SettingRow {
        visible: root.status.mayDecide
        title: qsTr("Passphrase")
        text: root.status.hasPassphrase ? qsTr("Your key is encrypted. You are asked once each time the app starts.") : qsTr("Your key is in a file that only your user can read. A passphrase encrypts it too.")

        AppButton {
            objectName: "set passphrase"
            text: root.status.hasPassphrase ? qsTr("Change…") : qsTr("Set…")
            onClicked: locker.open()
        }
    }
    SettingRow {
        title: qsTr("Restore")
        text: qsTr("Act on this machine with a key that you backed up. For a second device, an invitation is better: its own key can be revoked alone.")

        AppButton {
            objectName: "restore"
            text: qsTr("Restore…")
            onClicked: restorer.open()
        }
    }
    FormDialog {
        id: backup

        title: qsTr("Back up your key")
        explanation: qsTr("Choose a place that no sandbox and no repository can reach.")
        confirm: qsTr("Save the backup")
        write: key.backingUp
        acceptable: backupPath.text !== "" && backupPassphrase.matches
        onSubmitted: key.backUp(backupPath.text, backupPassphrase.text)
        onClosed: backupPassphrase.clear()

        Field {
            label: qsTr("New file")

            PathInput {
                id: backupPath

                saving: true
            }
        }
        NewPassphrase {
            id: backupPassphrase

            onAccepted: backup.submit()
        }
    }
    FormDialog {
        id: locker

        title: qsTr("Passphrase for your key")
        explanation: qsTr("Without one, any program on this machine, a gatekeeper included, can approve relays in your name. Nobody can recover it for you.")
        confirm: qsTr("Save")
        write: key.locking
        acceptable: ownPassphrase.matches
        onSubmitted: key.lock(ownPassphrase.text)
        onOpened: ownPassphrase.edit()
        onClosed: ownPassphrase.clear()

        NewPassphrase {
            id: ownPassphrase

            onAccepted: locker.submit()
        }
    }
    FormDialog {
        id: restorer

        title: qsTr("Restore a key")
        explanation: qsTr("It becomes the person at this machine, and keeps the backup's passphrase.")
        confirm: qsTr("Restore")
        write: key.restoring
        acceptable: restorePath.text !== ""
        onSubmitted: key.restore(restorePath.text, oldPassphrase.text)
        onClosed: oldPassphrase.clear()

        Field {
            label: qsTr("Backup file")

            PathInput {
                id: restorePath
            }
        }
        Field {
            label: qsTr("Its passphrase, if it has one")

            Input {
                id: oldPassphrase

                objectName: "old passphrase"
                echoMode: TextInput.Password
            }
        }
    }
}

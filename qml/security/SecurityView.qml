pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

FocusScope {
    id: root

    required property Navigation navigation
    readonly property ProjectStatus status: root.navigation.status

    CommandHandler {
        commands: root.navigation.commands
        command: Commands.WriteOff
        onTriggered: writeOff.open()
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.PurgeJunk
        onTriggered: quarantine.chooseJunk()
    }
    Security {
        id: security

        project: root.navigation.project
        status: root.status
        active: root.visible
        unverifiedTitle: qsTr("Anyone who is no member")
    }
    QuarantineForm {
        id: quarantine

        project: root.navigation.project
        active: quarantiner.visible
        onTaken: security.forgetVerification()
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        ViewHeader {
            title: qsTr("Security")

            Spacer {}
        }
        ScrollColumn {
            margin: Theme.margin

            SectionTitle {
                text: qsTr("Alarms")
            }
            Card {
                Badge {
                    objectName: "no alarms"
                    visible: security.alarms.count === 0
                    iconName: "check"
                    ink: Theme.success
                    text: qsTr("No alarms. Rewritten, forged or damaged history would be reported here.")
                }
                Repeater {
                    model: security.alarms

                    AlarmRow {
                        id: alarm

                        onQuarantineRequested: quarantine.chooseLines(alarm.lines)
                        onDismissRequested: security.dismiss(alarm.alarmId)
                    }
                }
            }
            SectionTitle {
                visible: root.status.mayDecide
                text: qsTr("Repair")
            }
            Card {
                visible: root.status.mayDecide

                SettingRow {
                    title: qsTr("Take back what one author did")
                    text: qsTr("Undo vandalism in one step. For a single text, such as a leaked secret, search for it under “Who sees what”.")
                }
                RowLayout {
                    spacing: Theme.gap

                    Picker {
                        id: author

                        objectName: "author picker"
                        options: security.authors
                        current: "unverified"
                        tip: qsTr("Author")
                        onPicked: id => author.current = id
                    }
                    Picker {
                        id: since

                        options: Options.of(["5m", qsTr("In the last 5 minutes"), "15m", qsTr("In the last 15 minutes"), "1h", qsTr("In the last hour"), "1d", qsTr("In the last day"), "1w", qsTr("In the last week"), "ever", qsTr("Ever")])
                        current: "1d"
                        tip: qsTr("Since")
                        onPicked: id => since.current = id
                    }
                    Spacer {}
                    AppButton {
                        objectName: "preview quarantine"
                        text: qsTr("Preview…")
                        onClicked: quarantine.chooseAuthor(author.current, since.current === "ever" ? "" : since.current)
                    }
                }
                SettingRow {
                    visible: root.status.isOwner
                    title: qsTr("Purge junk")
                    text: qsTr("Remove what is damaged or forged from the repository. To purge a flood or a secret, preview its quarantine and choose to purge.")

                    AppButton {
                        objectName: "purge junk"
                        text: qsTr("Purge…")
                        onClicked: quarantine.chooseJunk()
                    }
                }
            }
            SectionTitle {
                visible: root.status.mayDecide
                text: qsTr("Secrets")
            }
            SecretsCard {
                visible: root.status.mayDecide
                project: root.navigation.project
                commands: root.navigation.commands
            }
            SectionTitle {
                text: qsTr("Verification")
            }
            Card {
                SettingRow {
                    objectName: "verification"
                    title: !security.isVerified ? qsTr("Check the whole history") : security.faults.count === 0 ? qsTr("No faults") : qsTr("There are faults")
                    text: !security.isVerified ? qsTr("Opening a project checks only the newest signatures. This checks them all.") : qsTr("Checked %1 changes, %2 of them not signed, and %3 signatures.").arg(security.events).arg(security.unverified).arg(security.records)

                    AppButton {
                        objectName: "verify"
                        text: security.verifying.busy ? qsTr("Checking…") : qsTr("Verify now")
                        enabled: !security.verifying.busy
                        onClicked: security.verify()
                    }
                }
                Repeater {
                    model: security.faults

                    AlarmRow {
                        id: fault

                        dismissible: false
                        onQuarantineRequested: quarantine.chooseLines(fault.lines)
                    }
                }
            }
        }
    }
    WriteOffDialog {
        id: writeOff

        security: security
    }
    QuarantineDialog {
        id: quarantiner

        form: quarantine
        mayPurge: root.navigation.status.isOwner
    }
}

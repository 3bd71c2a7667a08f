pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

FocusScope {
    id: root

    required property ProjectStatus status
    readonly property var periods: [["1h", qsTr("In the last hour")], ["1d", qsTr("In the last day")], ["1w", qsTr("In the last week")], ["1970-01-01", qsTr("Ever")]]
    property var verification: null

    LiveQuery {
        id: members

        operation: "member list"
        active: root.visible
    }
    Task {
        id: dismisser

        operation: "alarm dismiss"
        announcesErrors: true
    }
    Task {
        id: verifier

        operation: "verify"
        announcesErrors: true
        onSucceeded: reply => root.verification = reply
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
                    visible: root.status.alarms.length === 0
                    iconName: "check"
                    ink: Theme.success
                    text: qsTr("No alarms. Rewritten history, forged records and corrupt lines would be reported here.")
                }
                Repeater {
                    model: root.status.alarms

                    AlarmRow {
                        id: alarm

                        mayDecide: root.status.mayDecide
                        onQuarantineRequested: quarantiner.takeLines(alarm.modelData.lines)
                        onDismissRequested: dismisser.run({
                            id: [alarm.modelData.id]
                        })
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
                    title: qsTr("Quarantine an author's lines")
                    text: qsTr("Undo vandalism in one step. For a single text, such as a leaked secret, search for it under Exposure.")
                }
                RowLayout {
                    spacing: Theme.gap

                    Picker {
                        id: author

                        objectName: "author picker"
                        options: Options.of(Array.of().concat("unverified", qsTr("Anyone unverified"), ...members.items.filter(member => member.role !== "requested").map(member => [member.key, member.name])))
                        current: "unverified"
                        tip: qsTr("Author")
                        onPicked: id => author.current = id
                    }
                    Picker {
                        id: since

                        options: Options.of(Array.of().concat(...root.periods))
                        current: "1d"
                        tip: qsTr("Since")
                        onPicked: id => since.current = id
                    }
                    Spacer {}
                    AppButton {
                        objectName: "preview quarantine"
                        text: qsTr("Preview…")
                        onClicked: quarantiner.take({
                            author: author.current,
                            since: since.current
                        })
                    }
                }
            }
            SectionTitle {
                text: qsTr("Verification")
            }
            Card {
                SettingRow {
                    objectName: "verification"
                    title: !root.verification ? qsTr("Check every chain, seal and line") : root.verification.ok ? qsTr("No faults") : qsTr("There are faults")
                    text: !root.verification ? qsTr("Opening a project checks the newest signature of each chain. This checks them all.") : qsTr("Checked %1 events, %2 of them unverified, and %3 records.").arg(root.verification.events).arg(root.verification.unverified).arg(root.verification.records)

                    AppButton {
                        objectName: "verify"
                        text: verifier.busy ? qsTr("Checking…") : qsTr("Verify now")
                        enabled: !verifier.busy
                        onClicked: verifier.run({})
                    }
                }
                Repeater {
                    model: root.verification?.faults ?? []

                    AlarmRow {
                        id: fault

                        mayDecide: root.status.mayDecide
                        dismissible: false
                        onQuarantineRequested: quarantiner.takeLines(fault.modelData.lines)
                    }
                }
            }
        }
    }
    QuarantineDialog {
        id: quarantiner

        onSucceeded: root.verification = null
    }
}

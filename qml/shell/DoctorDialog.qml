pragma ComponentBehavior: Bound
import QtQuick
import Deaddrop

FormDialog {
    id: root

    property var checks: []

    title: qsTr("Check this machine")
    explanation: doctor.busy ? qsTr("Checking Git, the remote, keys, the store and the clock…") : doctor.problem.text
    confirm: qsTr("Check again")
    acceptable: !doctor.busy
    onOpened: doctor.run({})
    onSubmitted: doctor.run({})

    Task {
        id: doctor

        operation: "doctor"
        onSucceeded: reply => root.checks = reply.checks
    }
    Repeater {
        model: root.checks

        SettingRow {
            id: check

            required property var modelData

            objectName: "check " + check.modelData.name
            title: check.modelData.message
            text: check.modelData.advice

            Badge {
                iconName: check.modelData.state === "ok" ? "check" : "alert"
                ink: check.modelData.state === "ok" ? Theme.success : check.modelData.state === "fault" ? Theme.danger : Theme.warning
                text: check.modelData.state === "ok" ? qsTr("Fine") : check.modelData.state === "fault" ? qsTr("Fault") : qsTr("Warning")
            }
        }
    }
}

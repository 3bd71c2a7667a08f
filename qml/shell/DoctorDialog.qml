pragma ComponentBehavior: Bound
import QtQuick
import Deaddrop

FormDialog {
    id: root

    required property Project project

    title: qsTr("Check this machine")
    explanation: doctor.checking.busy ? qsTr("Checking Git, the remote, keys, the store and the clock…") : doctor.checking.problem.text
    confirm: qsTr("Check again")
    acceptable: !doctor.checking.busy
    onOpened: doctor.check()
    onSubmitted: doctor.check()

    Checkup {
        id: doctor

        project: root.project
    }
    Repeater {
        model: doctor.checks

        SettingRow {
            id: check

            required property checkResult modelData

            objectName: "check " + check.modelData.name
            title: check.modelData.message
            text: check.modelData.advice

            AppButton {
                visible: text !== ""
                text: check.modelData.problem.action
                onClicked: {
                    root.close();
                    Workspace.remedy(check.modelData.problem);
                }
            }
            Badge {
                iconName: check.modelData.isFine ? "check" : "alert"
                ink: check.modelData.isFine ? Theme.success : check.modelData.isFault ? Theme.danger : Theme.warning
                text: check.modelData.isFine ? qsTr("Fine") : check.modelData.isFault ? qsTr("Fault") : qsTr("Warning")
            }
        }
    }
}

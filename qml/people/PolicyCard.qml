import QtQuick
import Deaddrop

Card {
    id: root

    required property Project project

    GatePolicy {
        id: policy

        project: root.project
        active: root.visible
    }
    SettingRow {
        title: qsTr("Auditors' passes")
        text: qsTr("How many auditors must pass a relay to the gatekeeper before a person may approve it without a recorded override.")

        Picker {
            objectName: "passes"
            enabled: policy.mayChange
            options: Options.of(["0", qsTr("None"), "1", "1", "2", "2", "3", "3"])
            current: String(policy.passes)
            fallback: String(policy.passes)
            onPicked: id => policy.requirePasses(id)
        }
    }
    SettingRow {
        title: qsTr("Approve status changes automatically")
        text: qsTr("While an owner's app runs, it approves agents' moves, closes and assignments. No text passes, but you give up seeing changes that can carry a signal to the gatekeeper and prompt it to act.")

        Tick {
            objectName: "auto status"
            enabled: policy.mayChange
            ticked: policy.approvesStatus
            Accessible.name: qsTr("Approve status changes automatically")
            onClicked: policy.toggleApprovesStatus()
        }
    }
    SettingRow {
        title: qsTr("Keep unsigned changes off the board")
        text: qsTr("What no member has signed, as from Epiq or a stranger, waits in the inbox until a person approves it. Agents do not see it meanwhile.")

        Tick {
            objectName: "hold unsigned"
            enabled: policy.mayChange
            ticked: policy.holdsUnsigned
            Accessible.name: qsTr("Keep unsigned changes off the board")
            onClicked: policy.toggleHoldsUnsigned()
        }
    }
}

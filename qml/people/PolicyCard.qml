import QtQuick
import Deaddrop

Card {
    id: root

    required property bool editable
    readonly property var counts: [0, 1, 2, 3]
    readonly property bool automatic: policy.fields.autoStatus ?? false

    LiveQuery {
        id: policy

        operation: "policy show"
        active: root.visible
    }
    Task {
        id: setter

        operation: "policy set"
        announcesErrors: true
    }
    SettingRow {
        title: qsTr("Auditors' passes")
        text: qsTr("How many auditors must pass a relay to the gatekeeper before a person may approve it without a recorded override.")

        Picker {
            objectName: "passes"
            enabled: root.editable
            options: Options.of(Array.of().concat(...root.counts.map(count => [String(count), count === 0 ? qsTr("None") : String(count)])))
            current: String(policy.fields.passes ?? 0)
            fallback: String(policy.fields.passes ?? 0)
            onPicked: id => setter.run({
                passes: Number(id)
            })
        }
    }
    SettingRow {
        title: qsTr("Approve status changes automatically")
        text: qsTr("While an owner's app runs, it approves enrolled agents' moves, closes and assignments. No text passes, but you give up seeing changes that can carry a signal to the gatekeeper and prompt it to act.")

        Tick {
            objectName: "auto status"
            enabled: root.editable
            ticked: root.automatic
            Accessible.name: qsTr("Approve status changes automatically")
            onClicked: setter.run({
                "auto-status": root.automatic ? "off" : "on"
            })
        }
    }
}

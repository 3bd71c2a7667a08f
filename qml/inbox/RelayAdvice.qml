pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// What the scanner and the auditors have to say about a relay.
ColumnLayout {
    id: root

    required property var findings
    required property var verdicts
    required property bool needsOverride
    readonly property var alarms: Array.from(new Set(root.findings.filter(finding => finding.alarm).map(finding => finding.message)))

    visible: root.alarms.length + root.verdicts.length > 0 || root.needsOverride
    spacing: Theme.small

    Callout {
        objectName: "findings"
        text: root.alarms.join("  ·  ")
        ink: Theme.danger
    }
    Repeater {
        model: root.verdicts

        Callout {
            id: verdict

            required property var modelData
            readonly property int level: ["pass", "flag", "block"].indexOf(verdict.modelData.verdict)

            iconName: ["shield", "alert", "offline"][verdict.level]
            ink: [Theme.success, Theme.warning, Theme.danger][verdict.level]
            text: [qsTr("%1 passed this. %2"), qsTr("%1 flagged this. %2"), qsTr("%1 blocked this. %2")][verdict.level].arg(verdict.modelData.auditor).arg(verdict.modelData.reason).trim()
        }
    }
    Callout {
        iconName: "shield"
        text: root.needsOverride ? qsTr("Policy wants the auditors to pass this first. Approving it now is an override, and is recorded.") : ""
    }
}

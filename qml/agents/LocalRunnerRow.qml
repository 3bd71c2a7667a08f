import QtQuick
import QtQuick.Layouts
import Deaddrop

// One thing that runs on this machine: its state, its buttons and its output.
Column {
    id: root

    required property string key
    required property string role
    required property string client
    // A LocalRunnerModel.Phase.
    required property int phase
    required property string output
    required property string lastLine
    readonly property bool isOn: root.phase === LocalRunnerModel.Starting || root.phase === LocalRunnerModel.Running
    property bool showsOutput: false

    signal startRequested
    signal stopRequested
    signal settingsRequested
    signal removalRequested

    objectName: "runner " + root.key
    Layout.fillWidth: true
    spacing: Theme.gap
    onPhaseChanged: root.showsOutput = root.showsOutput || root.phase === LocalRunnerModel.Failed

    RowLayout {
        width: root.width
        spacing: Theme.gap

        Avatar {
            name: root.key
            size: Theme.controlHeight
        }
        ColumnLayout {
            spacing: Theme.tiny

            RowLayout {
                spacing: Theme.gap

                PlainLabel {
                    text: Format.shortened(root.key, 20)
                    font: Theme.strong
                }
                Badge {
                    objectName: "phase"
                    iconName: ["stop", "sync", "play", "sync", "alert"][root.phase]
                    text: [qsTr("Not running"), qsTr("Starting…"), qsTr("Running"), qsTr("Stopping…"), qsTr("Failed")][root.phase]
                    ink: root.phase === LocalRunnerModel.Running ? Theme.success : root.phase === LocalRunnerModel.Failed ? Theme.danger : Theme.textMuted
                }
                Caption {
                    Layout.fillWidth: true
                    text: Roles.title(root.role) + " · " + root.client
                }
            }
            Caption {
                objectName: "last line"
                Layout.fillWidth: true
                visible: text !== "" && !root.showsOutput
                text: Format.line(root.lastLine)
                color: Theme.textSecondary
            }
        }
        AppButton {
            objectName: "show output"
            quiet: true
            checked: root.showsOutput
            text: qsTr("Output")
            onClicked: root.showsOutput = !root.showsOutput
        }
        AppButton {
            objectName: "settings"
            quiet: true
            iconName: "settings"
            tip: qsTr("Settings…")
            onClicked: root.settingsRequested()
        }
        AppButton {
            objectName: "remove"
            enabled: !root.isOn && root.phase !== LocalRunnerModel.Stopping
            quiet: true
            iconName: "trash"
            tip: qsTr("Remove from this machine…")
            onClicked: root.removalRequested()
        }
        AppButton {
            objectName: root.isOn ? "stop" : "start"
            enabled: root.phase !== LocalRunnerModel.Stopping
            iconName: root.isOn ? "stop" : "play"
            text: root.isOn ? qsTr("Stop") : qsTr("Start")
            onClicked: root.isOn ? root.stopRequested() : root.startRequested()
        }
    }
    OutputBox {
        width: root.width
        visible: root.showsOutput
        text: root.showsOutput ? root.output : ""
    }
}

import QtQuick
import QtQuick.Layouts
import Deaddrop

// One thing that runs on this machine: its state, its buttons and its output.
Item {
    id: root

    required property string key
    required property string role
    required property string client
    // A LocalRunnerModel.Phase.
    required property int phase
    required property string output
    required property string lastLine
    // An AgentListModel.Leave.
    required property int control
    required property string interrupted
    readonly property bool isHalted: root.phase === LocalRunnerModel.Running && root.control !== AgentListModel.Running
    readonly property bool isOn: root.phase === LocalRunnerModel.Starting || root.phase === LocalRunnerModel.Running
    property bool showsOutput: false

    signal startRequested
    signal stopRequested
    signal resumeRequested
    signal settingsRequested
    signal removalRequested

    objectName: "runner " + root.key
    Layout.fillWidth: true
    implicitHeight: root.showsOutput ? box.y + box.height : heading.height
    onPhaseChanged: root.showsOutput = root.showsOutput || root.phase === LocalRunnerModel.Failed

    RowLayout {
        id: heading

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
                    visible: !root.isHalted
                    iconName: ["minus", "sync", "play", "sync", "alert"][root.phase]
                    text: [qsTr("Not running"), qsTr("Starting…"), qsTr("Running"), qsTr("Stopping…"), qsTr("Failed")][root.phase]
                    ink: root.phase === LocalRunnerModel.Running ? Theme.success : root.phase === LocalRunnerModel.Failed ? Theme.danger : Theme.textMuted
                }
                LeaveBadge {
                    leave: root.isHalted ? root.control : AgentListModel.Running
                    requested: false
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
                text: Format.line(root.interrupted === "" ? root.lastLine : qsTr("Start it to go on with “%1”, which it still holds.").arg(root.interrupted))
                color: root.interrupted === "" ? Theme.textSecondary : Theme.warning
            }
        }
        AppButton {
            objectName: "resume"
            visible: root.isHalted
            text: qsTr("Resume")
            onClicked: root.resumeRequested()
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
            tip: root.isOn ? qsTr("Stop it before you remove it") : qsTr("Remove from this machine…")
            onClicked: root.removalRequested()
        }
        AppButton {
            objectName: root.isOn ? "stop" : "start"
            Layout.minimumWidth: Theme.scaled(80)
            enabled: root.phase !== LocalRunnerModel.Stopping
            iconName: root.isOn ? "stop" : "play"
            text: root.isOn ? qsTr("Stop") : qsTr("Start")
            tip: root.isOn ? qsTr("Ends its program on this machine") : ""
            onClicked: root.isOn ? root.stopRequested() : root.startRequested()
        }
    }
    OutputBox {
        id: box

        y: heading.height + Theme.gap
        width: root.width
        visible: root.showsOutput
        text: root.showsOutput ? root.output : ""
    }
}

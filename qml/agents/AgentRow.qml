import QtQuick
import QtQuick.Layouts
import Deaddrop

// One agent: what it is doing, and the buttons that halt it.
RowButton {
    id: root

    required property string name
    required property int activity
    required property string lastSeen
    required property string lastClaimed
    required property string issue
    required property string title
    required property string note
    required property bool releasable
    required property int control
    required property bool requested
    required property bool mayDecide

    // An AgentListModel.Leave.
    signal controlRequested(leave: int)
    signal releaseRequested
    signal undoRequested

    objectName: "agent " + root.name
    verticalPadding: Theme.gap
    text: root.name

    Avatar {
        name: root.name
        size: Theme.controlHeight
    }
    ColumnLayout {
        spacing: Theme.tiny

        RowLayout {
            spacing: Theme.gap

            PlainLabel {
                text: Format.shortened(root.name, 20)
                font: Theme.strong
            }
            ActivityBadge {
                visible: root.control === AgentListModel.Running || root.activity !== AgentListModel.Idle
                activity: root.activity
            }
            LeaveBadge {
                leave: root.control
                requested: root.requested
            }
            Caption {
                Layout.fillWidth: true
                text: (root.lastSeen === "" ? qsTr("has not connected yet") : qsTr("seen %1").arg(Format.ago(root.lastSeen))) + (root.note === "" ? "" : " · " + root.note)
            }
        }
        Caption {
            Layout.fillWidth: true
            visible: text !== ""
            text: Format.line(root.title)
            color: Theme.textSecondary
        }
    }
    AppButton {
        objectName: "release"
        visible: root.releasable
        //: A button: take an order away from the agent that holds it.
        text: qsTr("Take back")
        tip: qsTr("Let another agent take it. The holder is told.")
        onClicked: root.releaseRequested()
    }
    RowLayout {
        Layout.fillWidth: false
        visible: root.mayDecide
        spacing: 0

        AppButton {
            objectName: "undo"
            enabled: root.lastSeen !== ""
            quiet: true
            iconName: "undo"
            tip: qsTr("Undo what it did since…")
            onClicked: root.undoRequested()
        }
        AppButton {
            objectName: root.control === AgentListModel.Running ? "pause" : "resume"
            quiet: true
            iconName: root.control === AgentListModel.Running ? "pause" : "play"
            tip: root.control === AgentListModel.Running ? qsTr("Pause: finish this order, and take no more") : qsTr("Resume")
            onClicked: root.controlRequested(root.control === AgentListModel.Running ? AgentListModel.Paused : AgentListModel.Running)
        }
        AppButton {
            objectName: "stop"
            enabled: root.control !== AgentListModel.Stopped
            quiet: true
            iconName: "stop"
            tip: qsTr("Stop: end its work now, and take back its order")
            onClicked: root.controlRequested(AgentListModel.Stopped)
        }
    }
}

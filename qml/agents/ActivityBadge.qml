import QtQuick
import Deaddrop

// What an agent is doing.
Badge {
    id: root

    // An AgentListModel.Activity.
    required property int activity

    iconName: {
        switch (root.activity) {
        case AgentListModel.Working:
            return "robot";
        case AgentListModel.Waiting:
            return "inbox";
        case AgentListModel.WaitingForGatekeeper:
            return "question";
        case AgentListModel.Stale:
        case AgentListModel.Failed:
            return "alert";
        case AgentListModel.Done:
            return "check";
        default:
            return "minus";
        }
    }
    text: {
        switch (root.activity) {
        case AgentListModel.Working:
            return qsTr("Working");
        case AgentListModel.Waiting:
            return qsTr("Waiting for you");
        case AgentListModel.WaitingForGatekeeper:
            return qsTr("Asked the gatekeeper");
        case AgentListModel.Stale:
            return qsTr("Stale");
        case AgentListModel.Done:
            return qsTr("Done");
        case AgentListModel.Failed:
            return qsTr("Failed");
        default:
            return qsTr("Idle");
        }
    }
    ink: {
        switch (root.activity) {
        case AgentListModel.Working:
            return Theme.accent;
        case AgentListModel.Waiting:
            return Theme.linked;
        case AgentListModel.Stale:
            return Theme.warning;
        case AgentListModel.Done:
            return Theme.success;
        case AgentListModel.Failed:
            return Theme.danger;
        default:
            return Theme.textMuted;
        }
    }
}

import QtQuick
import Deaddrop

// What a person has told an agent, and whether its runner has confirmed that. Hidden while it simply runs.
Badge {
    id: root

    // An AgentListModel.Leave.
    required property int leave
    required property bool requested

    objectName: "leave"
    visible: root.leave !== AgentListModel.Running
    iconName: root.requested ? "clock" : root.leave === AgentListModel.Stopped ? "stop" : "pause"
    ink: root.leave === AgentListModel.Stopped && !root.requested ? Theme.danger : Theme.warning
    tip: root.requested ? qsTr("No runner has confirmed this yet. One that is running hears of it within ten seconds.") : ""
    text: {
        if (root.leave === AgentListModel.Stopped)
            return root.requested ? qsTr("Stop requested") : qsTr("Stopped");
        return root.requested ? qsTr("Pause requested") : qsTr("Paused");
    }
}

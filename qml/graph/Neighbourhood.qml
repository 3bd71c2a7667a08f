import QtQuick
import QtQuick.Layouts
import Deaddrop

// An issue and what it is linked to, small.
Surface {
    id: root

    required property string issue
    required property string at

    signal issueRequested(issue: string)
    signal graphRequested

    Layout.fillWidth: true
    visible: root.issue !== "" && graph.summary.shown > 1
    implicitHeight: Theme.scaled(Math.min(240, 30 + 40 * (graph.summary.shown ?? 0)))
    color: Theme.canvas

    GraphModel {
        id: graph

        active: root.issue !== ""
        around: root.issue
        at: root.at
    }
    GraphCanvas {
        objectName: "neighbourhood"
        anchors.fill: parent
        anchors.margins: Theme.small
        model: graph
        small: true
        colours: Theme.colours
        font: Theme.body
        Accessible.ignored: true
        onNodeClicked: node => node.ours && node.kind !== "goal" ? root.issueRequested(node.id) : root.graphRequested()
    }
    AppButton {
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: Theme.tiny
        quiet: true
        iconName: "fit"
        tip: qsTr("Show in the graph")
        onClicked: root.graphRequested()
    }
}

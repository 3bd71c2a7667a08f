import QtQuick
import QtQuick.Layouts
import Deaddrop

// An issue and what it is linked to, small.
Surface {
    id: root

    required property Project project
    required property string issue
    required property string at

    signal issueRequested(issue: string)
    signal graphRequested

    Layout.fillWidth: true
    visible: root.issue !== "" && graph.summary.shown > 1
    implicitHeight: Theme.scaled(Math.min(240, 30 + 40 * graph.summary.shown))
    color: Theme.canvas

    GraphModel {
        id: graph

        project: root.project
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
        onNodeClicked: node => node.opensInPanel ? root.issueRequested(node.id) : root.graphRequested()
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

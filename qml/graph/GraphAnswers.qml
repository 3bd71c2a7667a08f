pragma ComponentBehavior: Bound
import QtQuick
import Deaddrop

// What holds up the most, what is ready, and what loops.
Rectangle {
    id: root

    required property graphSummary summary

    signal nodePicked(node: graphNode)

    implicitWidth: Theme.cardWidth
    color: Theme.surface

    ScrollColumn {
        anchors.fill: parent
        margin: Theme.gap

        GraphAnswerList {
            title: qsTr("Holding up the most")
            answers: root.summary.blockers
            none: qsTr("Nothing blocks anything.")
            onNodePicked: node => root.nodePicked(node)
        }
        GraphAnswerList {
            title: qsTr("Ready to start: %1").arg(root.summary.readyCount)
            answers: root.summary.ready
            none: qsTr("All open work is blocked or claimed.")
            onNodePicked: node => root.nodePicked(node)
        }
        GraphAnswerList {
            title: qsTr("Loops")
            answers: root.summary.cycles
            none: qsTr("There are none.")
            onNodePicked: node => root.nodePicked(node)
        }
    }
    Divider {
        height: parent.height
    }
}

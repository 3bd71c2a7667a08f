import QtQuick
import Deaddrop

// Which orders of a plan wait for which. A click on one goes to it.
Surface {
    id: root

    required property ReadingPane pane

    height: Theme.scaled(180)
    color: Theme.canvas

    GraphCanvas {
        objectName: "plan graph"
        anchors.fill: parent
        anchors.margins: Theme.small
        // Until then it would show the last plan's.
        visible: !root.pane.graph.loading
        model: root.pane.graph
        small: true
        colours: Theme.colours
        font: Theme.body
        Accessible.ignored: true
        onNodeClicked: node => root.pane.showOrder(node.id)
    }
}

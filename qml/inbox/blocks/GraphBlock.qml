import QtQuick
import QtQuick.Controls.Basic
import Deaddrop

// Which orders of a plan wait for which. A click on one goes to it. It scrolls sideways rather than become unreadable.
Surface {
    id: root

    required property ReadingPane pane
    // Copied once the layout is known, since the canvas's size depends on it.
    property size extent: Qt.size(1, 1)
    readonly property real zoom: Math.min(Math.max((strip.width - Theme.margin) / root.extent.width, 0.55), 1, Theme.scaled(720) / root.extent.height, 4000 / root.extent.width)

    height: Math.max(Theme.scaled(140), Math.ceil(root.extent.height * root.zoom) + Theme.section)
    color: Theme.canvas

    Flickable {
        id: strip

        anchors.fill: parent
        anchors.margins: Theme.small
        contentWidth: canvas.width
        interactive: strip.contentWidth > strip.width
        flickableDirection: Flickable.HorizontalFlick
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        ScrollBar.horizontal: Scroller {}

        GraphCanvas {
            id: canvas

            objectName: "plan graph"
            width: Math.max(strip.width, Math.floor(root.extent.width * root.zoom) + Theme.margin)
            height: strip.height
            // Until then it would show the last plan's.
            visible: !root.pane.graph.loading
            model: root.pane.graph
            small: true
            colours: Theme.colours
            font: Theme.body
            Accessible.ignored: true
            onViewChanged: root.extent = canvas.extent
            onNodeClicked: node => root.pane.showOrder(node.id)
        }
    }
}

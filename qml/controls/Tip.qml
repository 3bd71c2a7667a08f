pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Deaddrop

// A tooltip for its parent. The pop-up is made only when it is wanted, since there are hundreds of these.
Item {
    id: root

    property string text
    property bool due: false

    onVisibleChanged: root.due = false

    // Not the pop-up's own delay, which may end after its parent has left the window.
    Timer {
        interval: 500
        running: root.visible && !root.due
        onTriggered: root.due = root.Window.window !== null
    }
    Instantiator {
        model: root.due ? 1 : 0
        onObjectRemoved: (index, object) => (object as ToolTip).close()

        ToolTip {
            id: tip

            required property int index

            parent: root.parent
            // So that the pointer reaches what it covers.
            enabled: false
            // A row that scrolls away from under the pointer may go on counting as hovered.
            timeout: 10000
            Component.onCompleted: tip.open()
            padding: Theme.gap
            width: Math.min(tip.implicitWidth, Theme.cardWidth)

            contentItem: PlainLabel {
                objectName: "tip"
                text: root.text
                font: Theme.meta
                wrapMode: Text.Wrap
            }
            background: Surface {
                color: Theme.overlay
                radius: Theme.controlRadius
            }
        }
    }
}

import QtQuick
import Deaddrop

// Takes presses on cards for the whole board, since a card that scrolls out of sight is reused for another.
MouseArea {
    id: root

    required property ListView lanes
    required property BoardController controller
    readonly property int carried: root.controller.dragged.length
    property string pressedIssue
    property string title
    property point pressedAt
    // Where a drop would go: the lane, or empty for nowhere; the row to go above; and the marker's place.
    property string targetLane
    property int targetRow: 0
    property rect marker

    signal cardClicked(issue: string, modifiers: int)

    function laneUnderPointer(): LaneColumn {
        return root.lanes.itemAt(root.lanes.contentX + Math.max(0, Math.min(root.mouseX, root.width - 1)), 1) as LaneColumn;
    }

    function aim(): void {
        const lane = root.mouseX >= 0 && root.mouseX <= root.width ? root.laneUnderPointer() : null;
        root.targetLane = lane?.key ?? "";
        if (!lane)
            return;
        root.targetRow = lane.gapAt(root, root.mouseY);
        root.marker = lane.gapLine(root, root.mouseY);
    }

    // From -1 to 1, the nearer the pointer is to an edge.
    function pull(at: real, size: real): real {
        const edge = Theme.scaled(56);
        return Math.max(-1, Math.min(1, (Math.min(at - edge, 0) + Math.max(at - size + edge, 0)) / edge));
    }

    preventStealing: true
    onPressed: mouse => {
        const card = root.laneUnderPointer()?.cardAt(root, mouse.x, mouse.y);
        mouse.accepted = Boolean(card);
        root.pressedIssue = card?.key ?? "";
        root.title = card?.title ?? "";
        root.pressedAt = Qt.point(mouse.x, mouse.y);
    }
    onPositionChanged: mouse => {
        if (root.carried === 0 && Math.abs(mouse.x - root.pressedAt.x) + Math.abs(mouse.y - root.pressedAt.y) > Theme.gap)
            root.controller.pickUp(root.pressedIssue);
        if (root.carried > 0)
            root.aim();
    }
    onReleased: mouse => {
        if (root.carried === 0)
            root.cardClicked(root.pressedIssue, mouse.modifiers);
        else
            root.controller.drop(root.targetLane, root.targetRow);
    }
    onCanceled: root.controller.cancelDrag()

    Timer {
        running: root.carried > 0
        repeat: true
        interval: 16
        onTriggered: {
            const least = root.lanes.originX - root.lanes.leftMargin;
            root.lanes.contentX = Math.max(least, Math.min(root.lanes.contentX + 14 * root.pull(root.mouseX, root.width), root.lanes.originX + root.lanes.contentWidth - root.width));
            root.laneUnderPointer()?.scrollBy(14 * root.pull(root.mouseY - Theme.controlHeight, root.height - Theme.controlHeight));
            root.aim();
        }
    }
    Rectangle {
        objectName: "drop marker"
        visible: root.carried > 0 && root.targetLane !== ""
        x: root.marker.x
        y: root.marker.y - 1
        width: root.marker.width
        height: 3
        radius: 1
        color: Theme.accent
    }
    Surface {
        visible: root.carried > 0
        x: root.mouseX + Theme.padding
        y: root.mouseY + Theme.padding
        width: Theme.scaled(220)
        height: Theme.rowHeight
        color: Theme.overlay
        border.color: Theme.accent

        PlainLabel {
            anchors.fill: parent
            anchors.margins: Theme.gap
            text: root.carried > 1 ? qsTr("%n issue(s)", "", root.carried) : Format.line(root.title)
            font: Theme.strong
        }
    }
}

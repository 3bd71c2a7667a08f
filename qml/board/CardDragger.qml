import QtQuick
import Deaddrop

// Takes presses on cards for the whole board, since a card that scrolls out of sight is reused for another.
MouseArea {
    id: root

    required property ListView lanes
    required property var selection
    required property bool draggable
    // Empty until a drag starts.
    property var issues: []
    property string pressedIssue
    property string title
    property point pressedAt
    // `{lane, before, line}`, where `line` is the marker's place.
    property var place: null

    signal cardClicked(issue: string, modifiers: int)
    signal dropped(issues: var, lane: string, before: string)

    function laneUnderPointer(): LaneColumn {
        return root.lanes.itemAt(root.lanes.contentX + Math.max(0, Math.min(root.mouseX, root.width - 1)), 1) as LaneColumn;
    }

    function aim(): void {
        const lane = root.laneUnderPointer();
        root.place = lane && root.mouseX >= 0 && root.mouseX <= root.width ? lane.dropPlace(root, root.mouseY) : null;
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
        if (root.draggable && root.issues.length === 0 && Math.abs(mouse.x - root.pressedAt.x) + Math.abs(mouse.y - root.pressedAt.y) > Theme.gap)
            root.issues = root.selection.includes(root.pressedIssue) ? root.selection : [root.pressedIssue];
        if (root.issues.length > 0)
            root.aim();
    }
    onReleased: mouse => {
        if (root.issues.length === 0)
            root.cardClicked(root.pressedIssue, mouse.modifiers);
        else if (root.place)
            root.dropped(root.issues, root.place.lane, root.place.before);
        root.issues = [];
    }
    onCanceled: root.issues = []

    Timer {
        running: root.issues.length > 0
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
        visible: root.issues.length > 0 && root.place !== null
        x: root.place?.line.x ?? 0
        y: (root.place?.line.y ?? 0) - 1
        width: root.place?.line.width ?? 0
        height: 3
        radius: 1
        color: Theme.accent
    }
    Surface {
        visible: root.issues.length > 0
        x: root.mouseX + Theme.padding
        y: root.mouseY + Theme.padding
        width: Theme.scaled(220)
        height: Theme.rowHeight
        color: Theme.overlay
        border.color: Theme.accent

        PlainLabel {
            anchors.fill: parent
            anchors.margins: Theme.gap
            text: root.issues.length > 1 ? qsTr("%n issue(s)", "", root.issues.length) : Format.line(root.title)
            font: Theme.strong
        }
    }
}

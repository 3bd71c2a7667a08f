pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// One lane of the board. A removed lane's cards outlive `root` for a moment, so they bind only to its own
// properties, which no longer change by then, and never through it to an object that goes on signalling.
ColumnLayout {
    id: root

    required property string key
    required property string title
    required property string description
    required property int total
    required property bool done
    required property bool backlog
    required property CardModel cards
    required property string currentIssue
    required property list<string> highlighted
    required property list<string> dragged
    // A past moment, or empty.
    required property string now
    required property bool editable
    required property list<choice> options
    readonly property int currentRow: root.cards?.count > 0 ? root.cards.indexOf(root.currentIssue) : -1

    signal moreRequested
    signal newIssueRequested
    signal openRequested(issue: string)
    signal menuRequested(issue: string, at: point)
    signal optionPicked(id: string)

    function cardAt(from: Item, x: real, y: real): IssueCard {
        const at = list.mapFromItem(from, x, y);
        return at.y < 0 ? null : list.itemAt(at.x, at.y + list.contentY) as IssueCard;
    }

    // The row that cards dropped at a height would go above. At the foot, that is the number of rows.
    function gapAt(from: Item, y: real): int {
        const at = list.contentYOf(from, y);
        const row = list.rowNear(at);
        const near = list.itemAtIndex(row);
        return row < 0 ? list.count : at > near.y + near.height / 2 ? row + 1 : row;
    }

    // The line that marks that gap.
    function gapLine(from: Item, y: real): rect {
        const found = list.rowNear(list.contentYOf(from, y));
        const row = found < 0 ? list.count - 1 : found;
        const near = list.itemAtIndex(row);
        const below = root.gapAt(from, y) > row;
        const line = near ? near.y + (below ? near.height + list.spacing / 2 : -list.spacing / 2) - list.contentY : 0;
        return list.mapToItem(from, Qt.rect(Theme.mirrored ? Theme.padding : 0, line, list.width - Theme.padding, 0));
    }

    function scrollBy(pixels: real): void {
        list.contentY = Math.max(list.originY, Math.min(list.contentY + pixels, list.originY + list.contentHeight + list.bottomMargin - list.height));
    }

    objectName: "lane " + root.title
    spacing: Theme.small
    onCurrentRowChanged: {
        if (root.currentRow >= 0)
            list.positionViewAtIndex(root.currentRow, ListView.Contain);
    }

    TapHandler {
        acceptedButtons: Qt.RightButton
        enabled: root.editable
        onTapped: eventPoint => menu.openAt(eventPoint.scenePosition)
    }
    RowLayout {
        Layout.minimumHeight: Theme.controlHeight
        Layout.leftMargin: Theme.small
        Layout.rightMargin: Theme.padding
        Layout.fillHeight: false
        spacing: Theme.small

        Icon {
            name: root.done ? "check" : root.backlog ? "pause" : ""
            color: root.done ? Theme.success : Theme.textMuted
        }
        PlainLabel {
            Layout.maximumWidth: root.width - Theme.scaled(140)
            text: Format.line(root.title)
            font: Theme.strong

            HoverHandler {
                id: pointer
            }
            Tip {
                visible: pointer.hovered && root.description !== ""
                text: Format.plain(root.description)
            }
        }
        Caption {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.small
            text: root.total
        }
        MenuButton {
            id: menu

            objectName: "lane menu"
            visible: root.editable
            tip: qsTr("Change this lane")
            options: root.options
            onPicked: id => root.optionPicked(id)
        }
        AppButton {
            visible: root.editable
            quiet: true
            iconName: "plus"
            tip: qsTr("New issue in this lane")
            onClicked: root.newIssueRequested()
        }
    }
    RowList {
        id: list

        readonly property bool nearsEnd: list.count > 0 && list.count < root.total && list.contentY + 2 * list.height > list.originY + list.contentHeight

        function contentYOf(from: Item, y: real): real {
            return Math.max(0, Math.min(list.mapFromItem(from, 0, y).y, list.height)) + list.contentY;
        }

        // The row at a height, or just under it. -1 below the last.
        function rowNear(at: real): int {
            return Math.max(list.indexAt(list.width / 2, at), list.indexAt(list.width / 2, at + list.spacing + 1));
        }

        model: root.cards
        spacing: Theme.gap
        bottomMargin: Theme.margin
        cacheBuffer: 0
        reuseItems: true
        onNearsEndChanged: more.restart()
        delegate: IssueCard {
            id: card

            anchors.left: parent?.left
            width: list.width - Theme.padding
            opacity: root.dragged.includes(card.key) ? 0.4 : 1
            open: root.highlighted.includes(card.key)
            current: card.key === root.currentIssue
            now: root.now
            onClicked: root.openRequested(card.key)
            onMenuRequested: at => root.menuRequested(card.key, at)
            // A pooled card is not drawn, but would still be there for a screen reader.
            ListView.onPooled: card.visible = false
            ListView.onReused: card.visible = true
        }

        Timer {
            id: more

            interval: 50
            onTriggered: {
                if (list.nearsEnd)
                    root.moreRequested();
            }
        }
        Surface {
            visible: list.count === 0
            width: list.width - Theme.padding
            height: Theme.headerHeight
            color: "transparent"

            Caption {
                anchors.centerIn: parent
                text: qsTr("No issues")
            }
        }
    }
}

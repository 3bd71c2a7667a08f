pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

ColumnLayout {
    id: root

    required property Desk navigation
    required property string key
    required property string title
    required property string description
    required property int total
    required property bool done
    required property RowModel cards
    required property string currentIssue
    required property var dragged
    required property bool editable
    required property var options
    readonly property int currentRow: root.cards?.count > 0 ? root.cards.indexOf(root.currentIssue) : -1

    signal moreRequested
    signal optionPicked(id: string)

    function cardAt(from: Item, x: real, y: real): IssueCard {
        const at = list.mapFromItem(from, x, y);
        return at.y < 0 ? null : list.itemAt(at.x, at.y + list.contentY) as IssueCard;
    }

    // Where cards dropped at a height would go.
    function dropPlace(from: Item, y: real): var {
        const at = Math.max(0, Math.min(list.mapFromItem(from, 0, y).y, list.height)) + list.contentY;
        const middle = list.width / 2;
        let row = Math.max(list.indexAt(middle, at), list.indexAt(middle, at + list.spacing + 1));
        const near = list.itemAtIndex(row < 0 ? list.count - 1 : row);
        const below = row < 0 || at > near.y + near.height / 2;
        row = row < 0 ? list.count : below ? row + 1 : row;
        while (root.dragged.includes(root.cards.keyAt(row)))
            ++row;
        const line = near ? near.y + (below ? near.height + list.spacing / 2 : -list.spacing / 2) - list.contentY : 0;
        return {
            lane: root.key,
            before: root.cards.keyAt(row),
            line: list.mapToItem(from, Qt.rect(Theme.mirrored ? Theme.padding : 0, line, list.width - Theme.padding, 0))
        };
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

    RowLayout {
        Layout.minimumHeight: Theme.controlHeight
        Layout.leftMargin: Theme.small
        Layout.rightMargin: Theme.padding
        Layout.fillHeight: false
        spacing: Theme.small

        Icon {
            name: root.done ? "check" : ""
            color: Theme.success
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
            onClicked: root.navigation.compose(root.key, "")
        }
    }
    RowList {
        id: list

        readonly property bool nearsEnd: list.count > 0 && list.count < root.total && list.contentY + 2 * list.height > list.originY + list.contentHeight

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
            size: root.navigation.sizes[card.key] ?? null
            open: card.key === root.navigation.openId || Array.from(root.navigation.selection).includes(card.key)
            current: card.key === root.currentIssue
            showsTrust: root.navigation.status.isProtected
            now: root.navigation.at
            onClicked: root.navigation.open(card.key)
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

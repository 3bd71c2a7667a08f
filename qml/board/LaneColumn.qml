pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Deaddrop

ColumnLayout {
    id: root

    required property string key
    required property string title
    required property string description
    required property int total
    required property bool done
    required property RowModel cards
    required property string openIssue
    required property string currentIssue
    required property bool showsTrust
    required property bool acceptsIssues
    readonly property int currentRow: root.cards?.count > 0 ? root.cards.indexOf(root.currentIssue) : -1
    signal issueClicked(issue: string)
    signal addRequested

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
        spacing: Theme.gap

        Icon {
            name: root.done ? "check" : ""
            color: Theme.success
        }
        PlainLabel {
            Layout.maximumWidth: root.width - Theme.scaled(120)
            text: Format.plain(root.title)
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
            text: root.total
        }
        Spacer {}
        AppButton {
            visible: root.acceptsIssues
            quiet: true
            iconName: "plus"
            tip: qsTr("New issue in this lane")
            onClicked: root.addRequested()
        }
    }
    ListView {
        id: list

        Layout.fillWidth: true
        Layout.fillHeight: true
        model: root.cards
        spacing: Theme.gap
        bottomMargin: Theme.margin
        reuseItems: true
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: Scroller {}
        delegate: IssueCard {
            id: card

            width: list.width - Theme.padding
            open: card.key === root.openIssue
            current: card.key === root.currentIssue
            showsTrust: root.showsTrust
            onClicked: root.issueClicked(card.key)
            // A pooled card is not drawn, but would still be there for a screen reader.
            ListView.onPooled: card.visible = false
            ListView.onReused: card.visible = true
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

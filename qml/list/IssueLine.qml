pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// A row of the list, under its group's heading if it is the first of that.
Column {
    id: root

    required property Navigation navigation
    required property string key
    required property string ref
    required property string title
    required property string lane
    required property list<string> tags
    required property string assignees
    required property string moved
    required property string created
    required property bool closed
    // A CardModel.Mark.
    required property int mark
    required property string group
    required property bool startsGroup
    required property string priority
    required property string due
    required property bool overdue
    required property real estimate
    required property string result
    required property int depth
    required property bool folded
    required property int subIssues
    required property int subIssuesDone
    required property bool nests
    required property bool groupedByPriority
    // The names of the columns after the title, and the width of each.
    required property list<string> columns
    required property list<int> widths
    required property bool wide
    required property bool current
    // The children read the navigation through these, since they outlive `root` for a moment.
    readonly property bool selected: Array.from(root.navigation.selection).includes(root.key)
    readonly property bool open: root.navigation.openId === root.key
    readonly property string now: root.navigation.at

    signal picked(modifiers: int)
    signal foldRequested

    function cellOf(column: string): string {
        switch (column) {
        case "priority":
            return Format.priority(root.priority);
        case "due":
            return root.due === "" ? "" : Format.date(root.due);
        case "estimate":
            return root.estimate > 0 ? root.estimate.toLocaleString(Qt.locale(), "g", 6) : "";
        case "lane":
            return Format.line(root.lane);
        case "assignee":
            return Format.line(root.assignees);
        case "moved":
            return Format.age(root.moved, root.now);
        }
        return Format.ago(root.created);
    }

    Rectangle {
        objectName: "group " + root.group
        visible: root.startsGroup
        width: root.width
        height: Theme.controlHeight
        color: Theme.sidebar

        PlainLabel {
            anchors.fill: parent
            anchors.leftMargin: Theme.margin
            text: Format.line((root.groupedByPriority ? Format.priority(root.group) : root.group) || qsTr("None"))
            font: Theme.metaStrong
            color: Theme.textSecondary
        }
    }
    Rectangle {
        objectName: "row " + root.title
        width: root.width
        height: Theme.rowHeight
        color: root.selected || root.open ? Theme.selected : pointer.containsMouse ? Theme.hover : "transparent"
        border.width: root.current ? 2 : 0
        border.color: Theme.accent
        Accessible.role: Accessible.ListItem
        Accessible.name: root.ref + " " + root.title

        MouseArea {
            id: pointer

            anchors.fill: parent
            hoverEnabled: true
            onClicked: mouse => root.picked(mouse.modifiers)
        }
        RightClick {
            onAsked: at => root.navigation.offerMenu(root.key, at)
        }
        RowLayout {
            anchors.fill: parent
            anchors.leftMargin: Theme.padding
            anchors.rightMargin: root.columns.length > 0 ? Theme.small : Theme.margin
            spacing: Theme.gap

            Tick {
                objectName: "select"
                focusPolicy: Qt.NoFocus
                ticked: root.selected
                Accessible.name: qsTr("Select the issue")
                onClicked: root.navigation.toggle(root.key)
            }
            Caption {
                Layout.preferredWidth: Theme.scaled(70)
                visible: root.columns.length > 0
                text: Format.plain(root.ref)
                font: Theme.code
            }
            PlainLabel {
                Layout.fillWidth: true
                Layout.leftMargin: Math.min(root.depth, 5) * Theme.scaled(20)
                text: Format.line(root.title)
                color: root.closed ? Theme.textMuted : Theme.text
            }
            AppButton {
                objectName: "sub-issues"
                visible: root.subIssues > 0
                implicitHeight: Theme.scaled(24)
                enabled: root.nests
                looksEnabled: true
                focusPolicy: Qt.NoFocus
                quiet: true
                iconName: !root.nests ? "graph" : root.folded ? "chevron-right" : "chevron"
                text: root.subIssuesDone + "/" + root.subIssues
                tip: qsTr("%1 of %2 sub-issues are done").arg(root.subIssuesDone).arg(root.subIssues)
                onClicked: root.foldRequested()
            }
            Badge {
                visible: root.mark !== CardModel.NoMark
                iconName: root.mark === CardModel.Result ? (root.result === "done" ? "check" : "alert") : root.mark === CardModel.Blocked ? "offline" : root.mark === CardModel.Proposed ? "edit" : root.mark === CardModel.NotAdopted ? "download" : "robot"
                text: root.columns.length === 0 ? "" : root.mark === CardModel.Result ? Format.progress(root.result) : root.mark === CardModel.Blocked ? qsTr("Blocked") : root.mark === CardModel.Proposed ? qsTr("Change proposed") : root.mark === CardModel.NotApproved ? qsTr("Not approved") : root.mark === CardModel.NotAdopted ? qsTr("Not adopted") : qsTr("Not signed")
                ink: root.mark === CardModel.Result && root.result === "done" ? Theme.success : root.mark === CardModel.NotApproved || root.mark === CardModel.Proposed ? Theme.warning : root.mark === CardModel.NotAdopted ? Theme.textMuted : Theme.danger
            }
            Repeater {
                model: root.wide ? Math.min(root.tags.length, 2) : 0

                TagChip {
                    required property int index

                    name: root.tags[index] ?? ""
                }
            }
            Repeater {
                model: root.columns.length

                Caption {
                    required property int index
                    readonly property string column: root.columns[index] ?? ""

                    Layout.preferredWidth: (root.widths[index] ?? 0) - Theme.gap
                    Layout.leftMargin: index === 0 ? Theme.gap : 0
                    text: root.cellOf(column)
                    color: column === "due" && root.overdue || column === "priority" && root.priority === "urgent" ? Theme.danger : Theme.textSecondary
                }
            }
        }
    }
}

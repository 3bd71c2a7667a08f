pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

Card {
    id: root

    required property Desk navigation
    required property var goal
    property bool expanded: true
    readonly property string query: "goal:" + root.goal.id

    signal optionPicked(id: string)

    objectName: "goal " + root.goal.name
    spacing: Theme.gap

    LiveQuery {
        id: members

        operation: "issue list"
        active: root.visible && root.expanded
        args: ({
                query: root.query,
                all: true,
                cards: true,
                limit: 12
            })
    }
    RowLayout {
        spacing: Theme.small

        AppButton {
            Layout.leftMargin: -Theme.gap
            quiet: true
            iconName: root.expanded ? "chevron" : "chevron-right"
            tip: qsTr("Its issues")
            onClicked: root.expanded = !root.expanded
        }
        PlainLabel {
            Layout.fillWidth: true
            text: Format.line(root.goal.name ?? "")
            font: Theme.heading
        }
        Caption {
            objectName: "progress"
            Layout.rightMargin: Theme.gap
            text: qsTr("%1 of %2 done").arg(root.goal.done).arg(root.goal.total)
        }
        AppButton {
            objectName: "goal code"
            quiet: true
            iconName: "code"
            text: qsTr("Code")
            onClicked: root.navigation.reviewed = root.goal.id
        }
        MenuButton {
            objectName: "goal menu"
            tip: qsTr("Change this goal")
            options: Options.of(["add", qsTr("Add an issue…"), "edit", qsTr("Rename or describe…"), "delete", qsTr("Delete the goal…")])
            onPicked: id => root.optionPicked(id)
        }
    }
    ProgressLine {
        fraction: root.goal.total > 0 ? root.goal.done / root.goal.total : 0
    }
    Markdown {
        visible: Boolean(root.goal.description)
        source: root.goal.description ?? ""
        font: Theme.body
        color: Theme.textSecondary
    }
    ColumnLayout {
        Layout.leftMargin: -Theme.gap
        Layout.rightMargin: -Theme.gap
        visible: root.expanded
        spacing: 0

        Repeater {
            model: members.items

            IssueRow {
                id: member

                required property var modelData

                ref: member.modelData.ref ?? ""
                text: member.modelData.title
                remark: (member.modelData.blocked ? qsTr("Blocked") + " · " : "") + member.modelData.lane
                onClicked: root.navigation.open(member.modelData.id)
            }
        }
        AppButton {
            visible: root.goal.total === 0 || root.goal.total > members.items.length
            quiet: true
            text: root.goal.total === 0 ? qsTr("Add an issue…") : qsTr("Show them all")
            onClicked: {
                if (root.goal.total === 0) {
                    root.optionPicked("add");
                    return;
                }
                root.navigation.show(Navigation.List);
                root.navigation.query = 'goal:"' + root.goal.name + '"';
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

Card {
    id: root

    required property Navigation navigation
    required property string key
    required property string name
    required property string description
    required property int done
    required property int total
    required property string target
    property bool expanded: true

    signal addRequested
    signal editRequested
    signal deleteRequested

    objectName: "goal " + root.name
    spacing: Theme.gap

    GoalIssues {
        id: members

        project: root.navigation.project
        navigation: root.navigation
        goal: root.key
        active: root.visible && root.expanded
    }
    RowLayout {
        spacing: Theme.small

        TapHandler {
            acceptedButtons: Qt.RightButton
            onTapped: eventPoint => menu.openAt(eventPoint.scenePosition)
        }
        AppButton {
            Layout.leftMargin: -Theme.gap
            quiet: true
            iconName: root.expanded ? "chevron" : "chevron-right"
            tip: qsTr("Its issues")
            onClicked: root.expanded = !root.expanded
        }
        PlainLabel {
            Layout.fillWidth: true
            text: Format.line(root.name)
            font: Theme.heading
        }
        Badge {
            objectName: "target"
            Layout.rightMargin: Theme.gap
            visible: root.target !== ""
            iconName: "calendar"
            text: Format.date(root.target)
            ink: root.target < Format.inDays(0) && root.done < root.total ? Theme.danger : Theme.textMuted
        }
        Caption {
            objectName: "progress"
            Layout.rightMargin: Theme.gap
            text: qsTr("%1 of %2 done").arg(root.done).arg(root.total)
        }
        AppButton {
            objectName: "goal code"
            quiet: true
            iconName: "code"
            text: qsTr("Code")
            onClicked: root.navigation.reviewed = root.key
        }
        MenuButton {
            id: menu

            objectName: "goal menu"
            tip: qsTr("Change this goal")
            options: Options.of(["add", qsTr("Add an issue…"), "edit", qsTr("Edit or set its date…"), "delete", qsTr("Delete the goal…")])
            onPicked: id => {
                if (id === "add")
                    root.addRequested();
                else if (id === "edit")
                    root.editRequested();
                else
                    root.deleteRequested();
            }
        }
    }
    ProgressLine {
        fraction: root.total > 0 ? root.done / root.total : 0
    }
    Markdown {
        visible: root.description !== ""
        source: root.description
        font: Theme.body
        color: Theme.textSecondary
    }
    ColumnLayout {
        Layout.leftMargin: -Theme.gap
        Layout.rightMargin: -Theme.gap
        visible: root.expanded
        spacing: 0

        Repeater {
            model: members.rows

            IssueRow {
                id: member

                required property string key
                required property string issueRef
                required property string title
                required property string lane
                required property bool blocked
                required property string result

                ref: member.issueRef
                text: member.title
                remark: (member.result !== "" ? Format.progress(member.result) + " · " : member.blocked ? qsTr("Blocked") + " · " : "") + member.lane
                onClicked: root.navigation.open(member.key)

                RightClick {
                    parent: member
                    onAsked: at => root.navigation.offerMenu(member.key, at)
                }
            }
        }
        AppButton {
            visible: root.total === 0 || root.total > members.rows.count
            quiet: true
            text: root.total === 0 ? qsTr("Add an issue…") : qsTr("Show them all")
            onClicked: root.total === 0 ? root.addRequested() : members.showAll()
        }
    }
}

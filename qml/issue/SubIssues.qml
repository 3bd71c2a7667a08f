pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// An issue's sub-issues, nested, under their progress.
ColumnLayout {
    id: root

    required property Navigation navigation
    required property string issue
    required property bool active

    objectName: "sub-issues"
    visible: list.total > 0
    spacing: 0

    SubIssueList {
        id: list

        project: root.navigation.project
        issue: root.issue
        at: root.navigation.at
        active: root.active
    }
    RowLayout {
        Layout.bottomMargin: Theme.small
        spacing: Theme.padding

        PlainLabel {
            text: qsTr("Sub-issues")
            font: Theme.strong
            color: Theme.textSecondary
        }
        ProgressLine {
            fraction: list.done / Math.max(list.total, 1)
        }
        Caption {
            objectName: "progress"
            text: qsTr("%1 of %2 done").arg(list.done).arg(list.total)
        }
    }
    Repeater {
        model: list.rows

        RowButton {
            id: row

            required property subIssue modelData

            objectName: "sub-issue " + row.text
            Layout.leftMargin: -Theme.gap
            Layout.rightMargin: -Theme.gap
            text: row.modelData.title
            onClicked: root.navigation.open(row.modelData.id)

            Icon {
                Layout.leftMargin: Math.min(row.modelData.depth - 1, 5) * Theme.margin
                name: row.modelData.done ? "check" : "minus"
                color: row.modelData.done ? Theme.success : Theme.textMuted
            }
            PlainLabel {
                Layout.fillWidth: true
                text: Format.line(row.text)
                color: row.modelData.done ? Theme.textMuted : Theme.text
            }
            Caption {
                Layout.maximumWidth: Theme.scaled(110)
                text: Format.line(row.modelData.remark)
            }
            RightClick {
                parent: row
                onAsked: at => root.navigation.offerMenu(row.modelData.id, at)
            }
        }
    }
    AppButton {
        Layout.leftMargin: -Theme.gap
        visible: list.hasMore
        quiet: true
        text: qsTr("Show more")
        onClicked: list.showMore()
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// The issues that differ between two moments.
ColumnLayout {
    id: root

    required property Desk navigation
    // Empty asks nothing.
    required property string from
    property string to
    // Of each kind.
    property int shown: 4
    readonly property var titles: ({
            finished: qsTr("Finished"),
            reopened: qsTr("Reopened"),
            filed: qsTr("Filed"),
            moved: qsTr("Moved"),
            commented: qsTr("Commented on"),
            edited: qsTr("Edited")
        })

    signal followed

    spacing: Theme.small

    LiveQuery {
        id: query

        operation: "compare"
        active: root.visible && root.from !== ""
        args: ({
                from: root.from,
                to: root.to
            })
    }
    Paragraph {
        Layout.margins: Theme.gap
        visible: query.loaded && query.items.length === 0
        text: qsTr("Nothing has changed.")
    }
    Repeater {
        model: query.items

        ColumnLayout {
            id: group

            required property var modelData

            spacing: 0

            AppButton {
                objectName: "changed " + group.modelData.change
                quiet: true
                text: root.titles[group.modelData.change] + "  " + group.modelData.count
                trailingIcon: "chevron-right"
                onClicked: {
                    root.navigation.showIssues(root.titles[group.modelData.change], group.modelData.issues.map(issue => issue.ref).join(","));
                    root.followed();
                }
            }
            Repeater {
                model: group.modelData.issues.slice(0, root.shown)

                IssueRow {
                    id: row

                    required property var modelData

                    ref: row.modelData.ref ?? ""
                    text: row.modelData.title
                    remark: row.modelData.was && row.modelData.was !== row.modelData.lane ? row.modelData.was + " → " + row.modelData.lane : row.modelData.lane
                    onClicked: {
                        root.navigation.open(row.modelData.id);
                        root.followed();
                    }
                }
            }
        }
    }
}

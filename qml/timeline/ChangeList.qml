pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// The issues that differ between two moments.
ColumnLayout {
    id: root

    required property Navigation navigation
    // Empty asks nothing.
    required property string from
    property string to
    // Of each kind.
    property int shown: 4
    // In the order of Difference::Kind.
    readonly property list<string> titles: [qsTr("Finished"), qsTr("Reopened"), qsTr("Filed"), qsTr("Moved"), qsTr("Commented on"), qsTr("Edited")]

    signal followed

    spacing: Theme.small

    MomentComparison {
        id: comparison

        project: root.navigation.project
        active: root.visible
        from: root.from
        to: root.to
        shown: root.shown
    }
    Paragraph {
        Layout.margins: Theme.gap
        visible: comparison.isUnchanged
        text: qsTr("Nothing has changed.")
    }
    Repeater {
        model: comparison.groups

        ColumnLayout {
            id: group

            required property differenceGroup modelData

            spacing: 0

            AppButton {
                objectName: "changed " + group.modelData.name
                quiet: true
                text: root.titles[group.modelData.kind] + "  " + group.modelData.count
                trailingIcon: "chevron-right"
                onClicked: {
                    root.navigation.showIssues(root.titles[group.modelData.kind], group.modelData.refs);
                    root.followed();
                }
            }
            Repeater {
                model: group.modelData.issues

                IssueRow {
                    id: row

                    required property differingIssue modelData

                    ref: row.modelData.ref
                    text: row.modelData.title
                    remark: row.modelData.lanes
                    onClicked: {
                        root.navigation.open(row.modelData.id);
                        root.followed();
                    }
                }
            }
        }
    }
}

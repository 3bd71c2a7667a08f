pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

FocusScope {
    id: root

    required property Navigation navigation
    readonly property bool wide: root.width > Theme.scaled(900)
    readonly property list<string> columns: root.width > Theme.scaled(1200) ? ["priority", "due", "estimate", "lane", "assignee", "moved", "created"] : root.wide ? ["priority", "due", "estimate", "lane", "assignee"] : root.width > Theme.scaled(600) ? ["priority", "lane"] : []
    readonly property list<int> widths: Array.from(root.columns).map(column => Theme.scaled(column === "priority" || column === "moved" ? 76 : 96))
    readonly property list<choice> titles: Options.of(["priority", qsTr("Priority"), "due", qsTr("Due"), "estimate", qsTr("Estimate"), "lane", qsTr("Lane"), "assignee", qsTr("Assignee"), "moved", qsTr("In lane"), "created", qsTr("Filed")])

    function orderOf(column: string): int {
        return issues.sort !== column ? 0 : issues.reversed ? -1 : 1;
    }

    ListController {
        id: issues

        project: root.navigation.project
        navigation: root.navigation
        active: root.visible
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        ViewHeader {
            title: qsTr("List")

            Caption {
                objectName: "list count"
                Layout.fillWidth: true
                text: issues.rows.count + (issues.mayHaveMore ? "+" : "")
            }
            UndoButton {}
            NewIssueButton {
                navigation: root.navigation
            }
        }
        FilterBar {
            navigation: root.navigation
            onDismissed: list.forceActiveFocus()

            Picker {
                objectName: "filter Group"
                quiet: true
                checked: issues.group !== ""
                text: checked ? Options.titleOf(options, current, "") : qsTr("Group")
                current: issues.group
                onPicked: id => issues.group = id
                options: Options.of(["", qsTr("No groups"), "priority", qsTr("By priority"), "lane", qsTr("By lane"), "assignee", qsTr("By assignee"), "goal", qsTr("By goal"), "tag", qsTr("By tag"), "board", qsTr("By board")])
            }
            Tick {
                height: Theme.controlHeight
                text: qsTr("Closed too")
                ticked: issues.withClosed
                onClicked: issues.withClosed = !issues.withClosed
            }
        }
        Callout {
            radius: 0
            text: issues.problem.text
        }
        RowLayout {
            Layout.leftMargin: Theme.scaled(root.columns.length > 0 ? 114 : 36)
            Layout.rightMargin: Theme.small
            Layout.fillHeight: false
            spacing: 0

            ColumnTitle {
                objectName: "sort title"
                text: qsTr("Title")
                order: root.orderOf("title")
                onClicked: issues.sortBy("title")
            }
            Spacer {}
            Repeater {
                model: root.columns

                Item {
                    id: column

                    required property string modelData
                    required property int index

                    implicitWidth: root.widths[column.index] ?? 0
                    implicitHeight: Theme.page

                    ColumnTitle {
                        anchors.left: parent.left
                        anchors.verticalCenter: parent.verticalCenter
                        objectName: "sort " + column.modelData
                        text: Options.titleOf(root.titles, column.modelData, "")
                        order: root.orderOf(column.modelData)
                        onClicked: issues.sortBy(column.modelData)
                    }
                }
            }
        }
        Divider {}
        RowList {
            id: list

            objectName: "issue list"
            model: issues.rows
            reuseItems: true
            focus: true
            activeFocusOnTab: true
            keyNavigationEnabled: false
            Accessible.name: qsTr("Issues")
            onAtYEndChanged: {
                if (list.atYEnd && list.contentY > 0)
                    issues.showMore();
            }
            delegate: IssueLine {
                id: line

                width: list.width
                navigation: root.navigation
                wide: root.wide
                columns: root.columns
                widths: root.widths
                current: list.activeFocus && issues.current === line.key
                onPicked: modifiers => {
                    list.forceActiveFocus();
                    issues.click(line.key, modifiers);
                }
                groupedByPriority: issues.group === "priority"
                nests: issues.group === ""
                onFoldRequested: issues.toggleFold(line.key)
                ListView.onPooled: line.visible = false
                ListView.onReused: line.visible = true
            }
            Keys.onPressed: event => {
                const down = Keyboard.down(event.key);
                event.accepted = true;
                if (event.matches(StandardKey.SelectAll))
                    issues.selectAll();
                else if (down !== 0 && !(event.modifiers & Qt.ControlModifier))
                    list.positionViewAtIndex(issues.step(down), ListView.Contain);
                else if (event.key === Qt.Key_Return)
                    issues.openCurrent();
                else
                    event.accepted = event.text === "x" && issues.toggleCurrent();
            }
        }
    }
    EmptyState {
        visible: issues.isEmpty
        iconName: "list"
        title: root.navigation.fullQuery === "" ? qsTr("No issues yet") : qsTr("No issue matches")
        text: root.navigation.fullQuery === "" ? qsTr("File one, or bring yours from another tracker.") : qsTr("Closed issues are left out unless you ask for them.")
        action: root.navigation.fullQuery === "" ? qsTr("Import issues…") : qsTr("Clear the filter")
        onTriggered: {
            if (root.navigation.fullQuery === "")
                root.navigation.commands.run(Commands.Import);
            else
                issues.clearFilter();
        }
    }
}

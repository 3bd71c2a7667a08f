pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

FocusScope {
    id: root

    required property Desk navigation
    property string sort
    property bool reverse: false
    property int limit: 100
    property string current
    readonly property bool wide: root.width > Theme.scaled(760)

    function sortBy(key: string): void {
        const again = root.sort === key;
        root.sort = again && root.reverse ? "" : key;
        root.reverse = again && !root.reverse;
    }

    function orderOf(key: string): int {
        return root.sort !== key ? 0 : root.reverse ? -1 : 1;
    }

    function span(from: string, to: string): var {
        const first = Math.max(rows.indexOf(from), 0);
        const last = to === "" ? rows.count - 1 : rows.indexOf(to);
        return query.items.slice(Math.min(first, last), Math.max(first, last) + 1).map(issue => issue.id);
    }

    LiveQuery {
        id: query

        operation: "issue list"
        active: root.visible
        args: ({
                query: root.navigation.fullQuery,
                at: root.navigation.at,
                all: closed.ticked,
                cards: true,
                sort: root.sort || null,
                reverse: root.reverse,
                group: grouping.current || null,
                limit: root.limit
            })
    }
    ItemModel {
        id: rows

        source: query
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        ViewHeader {
            title: qsTr("List")

            Caption {
                objectName: "list count"
                Layout.fillWidth: true
                text: rows.count + (rows.count < root.limit ? "" : "+")
            }
            UndoButton {}
            NewIssueButton {
                navigation: root.navigation
            }
        }
        FilterBar {
            navigation: root.navigation
            onDismissed: list.forceActiveFocus()

            FilterPicker {
                id: grouping

                fallback: qsTr("Group")
                choices: Options.of(["lane", qsTr("By lane"), "assignee", qsTr("By assignee"), "goal", qsTr("By goal"), "tag", qsTr("By tag"), "board", qsTr("By board")])
            }
            Tick {
                id: closed

                height: Theme.controlHeight
                text: qsTr("Closed too")
                onClicked: closed.ticked = !closed.ticked
            }
        }
        Callout {
            radius: 0
            text: query.error
        }
        RowLayout {
            Layout.leftMargin: Theme.scaled(114)
            Layout.rightMargin: Theme.small
            Layout.fillHeight: false
            spacing: 0

            ColumnTitle {
                objectName: "sort title"
                text: qsTr("Title")
                order: root.orderOf("title")
                onClicked: root.sortBy("title")
            }
            Spacer {}
            Repeater {
                model: Options.of(root.wide ? ["lane", qsTr("Lane"), "assignee", qsTr("Assignee"), "moved", qsTr("In lane"), "created", qsTr("Filed")] : ["lane", qsTr("Lane")])

                Item {
                    id: column

                    required property var modelData
                    required property int index

                    implicitWidth: Theme.scaled(column.index < 2 ? 128 : 96)
                    implicitHeight: Theme.page

                    ColumnTitle {
                        anchors.left: parent.left
                        anchors.verticalCenter: parent.verticalCenter
                        text: column.modelData.title
                        order: root.orderOf(column.modelData.id)
                        onClicked: root.sortBy(column.modelData.id)
                    }
                }
            }
        }
        Divider {}
        RowList {
            id: list

            objectName: "issue list"
            model: rows
            reuseItems: true
            focus: true
            activeFocusOnTab: true
            keyNavigationEnabled: false
            Accessible.name: qsTr("Issues")
            onAtYEndChanged: {
                if (list.atYEnd && list.contentY > 0 && rows.count >= root.limit)
                    root.limit *= 2;
            }
            delegate: IssueLine {
                id: line

                width: list.width
                navigation: root.navigation
                wide: root.wide
                current: list.activeFocus && root.current === line.key
                onPicked: modifiers => {
                    list.forceActiveFocus();
                    if (modifiers & Qt.ShiftModifier)
                        root.navigation.selection = root.span(root.navigation.selection[0] ?? root.navigation.openId, line.key);
                    else if (modifiers & Qt.ControlModifier)
                        root.navigation.toggle(line.key);
                    else
                        root.navigation.open(line.key);
                    root.current = line.key;
                }
                ListView.onPooled: line.visible = false
                ListView.onReused: line.visible = true
            }
            Keys.onPressed: event => {
                const down = Keyboard.down(event.key);
                event.accepted = true;
                if (event.matches(StandardKey.SelectAll)) {
                    root.navigation.selection = root.span("", "");
                } else if (down !== 0 && !(event.modifiers & Qt.ControlModifier)) {
                    const row = Math.max(0, Math.min(rows.indexOf(root.current) + down, rows.count - 1));
                    root.current = rows.keyAt(row);
                    list.positionViewAtIndex(row, ListView.Contain);
                    if (root.navigation.openIssue !== "")
                        root.navigation.open(root.current);
                } else if (event.key === Qt.Key_Return) {
                    root.navigation.open(root.current);
                } else if (event.text === "x" && root.current !== "") {
                    root.navigation.toggle(root.current);
                } else {
                    event.accepted = false;
                }
            }
        }
    }
    EmptyState {
        visible: query.loaded && rows.count === 0
        iconName: "list"
        title: root.navigation.fullQuery === "" ? qsTr("No issues yet") : qsTr("No issue matches")
        text: root.navigation.fullQuery === "" ? qsTr("File one, or bring yours from another tracker.") : qsTr("Closed issues are left out unless you ask for them.")
        action: root.navigation.fullQuery === "" ? qsTr("Import issues…") : qsTr("Clear the filter")
        onTriggered: {
            if (root.navigation.fullQuery === "")
                root.navigation.commands.run(Commands.Import);
            root.navigation.query = "";
            root.navigation.unpin();
        }
    }
}

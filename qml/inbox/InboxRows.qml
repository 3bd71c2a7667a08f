pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// The inbox's list, under its filters.
Item {
    id: root

    required property InboxList inbox
    required property InboxActions actions
    required property bool mayDecide
    required property list<choice> snoozes
    property bool isClicking: false

    signal touched

    component Filter: Picker {
        id: filter

        required property list<choice> choices

        objectName: "filter " + filter.fallback
        quiet: true
        checked: filter.current !== ""
        visible: filter.choices.length > 0
        text: Format.shortened(filter.checked ? Options.titleOf(filter.choices, filter.current, "") : filter.fallback, 18)
        options: filter.checked ? Options.withNone(qsTr("Any"), filter.choices) : filter.choices
        onPicked: root.touched()
    }

    function choose(key: string): void {
        root.isClicking = true;
        root.inbox.choose(key);
        root.isClicking = false;
    }

    function noteRowsInView(): void {
        const first = Math.max(list.indexAt(1, list.contentY), 0);
        root.inbox.noteRowsInView(first, first + Math.ceil(list.height / Theme.scaled(52)));
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.rightMargin: 1
        spacing: 0

        ToolStrip {
            Tick {
                objectName: "pick all"
                height: Theme.controlHeight
                visible: root.mayDecide && list.count > 1
                ticked: root.inbox.picked > 0
                Accessible.name: root.inbox.picked > 0 ? qsTr("Select none") : qsTr("Select all")
                onClicked: {
                    root.inbox.pickAll(root.inbox.picked === 0);
                    root.touched();
                }
            }
            Filter {
                fallback: qsTr("Project")
                choices: root.inbox.places
                current: root.inbox.place
                onPicked: id => root.inbox.place = id
            }
            Filter {
                //: A filter: question, plan, result and so on.
                fallback: qsTr("Kind")
                choices: root.inbox.kinds
                current: root.inbox.kind
                onPicked: id => root.inbox.kind = id
            }
            Filter {
                fallback: qsTr("Agent")
                choices: root.inbox.authors
                current: root.inbox.author
                onPicked: id => root.inbox.author = id
            }
            Filter {
                fallback: qsTr("Goal")
                choices: root.inbox.goals
                current: root.inbox.goal
                onPicked: id => root.inbox.goal = id
            }
        }
        RowList {
            id: list

            objectName: "relay list"
            model: root.inbox.rows
            reuseItems: true
            currentIndex: -1
            bottomMargin: Theme.gap
            Accessible.name: qsTr("Inbox")
            delegate: InboxRow {
                id: row

                width: list.width
                current: row.key === root.inbox.current
                showsTick: root.mayDecide && (row.hovered || root.inbox.picked > 0)
                onClicked: {
                    root.choose(row.key);
                    root.touched();
                }
                onPickRequested: {
                    root.inbox.togglePick(row.key);
                    root.touched();
                }
                onMenuRequested: at => {
                    if (!row.picked)
                        root.choose(row.key);
                    menu.openAt(at);
                }
                ListView.onPooled: row.visible = false
                ListView.onReused: row.visible = true
            }
            onContentYChanged: root.noteRowsInView()
            onHeightChanged: root.noteRowsInView()
        }
    }
    Divider {
        anchors.right: parent.right
        height: parent.height
    }
    // Nothing is decided from here, since that takes reading the page.
    ActionMenu {
        id: menu

        readonly property pageHeader header: root.actions.pane.header

        options: Options.joined(Options.of(["open", menu.header.issueId !== "" ? qsTr("Open the issue") : "", "pick", !root.mayDecide ? "" : root.inbox.picked > 0 ? qsTr("Select none") : qsTr("Select")]), root.mayDecide && menu.header.maySnooze ? root.snoozes : Options.of([]))
        onPicked: id => {
            if (id === "open")
                root.actions.openIssue(menu.header.issueId);
            else if (id === "pick")
                root.inbox.picked > 0 ? root.inbox.pickAll(false) : root.inbox.togglePick(root.inbox.current);
            else
                root.actions.snooze(id);
        }
        onClosed: root.touched()
    }
    Connections {
        function onCurrentChanged(): void {
            const row = root.inbox.rows.indexOf(root.inbox.current);
            // With the next one, so that the person sees what is coming. A click moves nothing.
            if (row >= 0 && !root.isClicking) {
                list.positionViewAtIndex(Math.min(row + 1, list.count - 1), ListView.Contain);
                list.positionViewAtIndex(row, ListView.Contain);
            }
        }

        target: root.inbox
    }
}

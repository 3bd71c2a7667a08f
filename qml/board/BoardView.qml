pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Deaddrop

FocusScope {
    id: root

    required property Desk navigation
    // The card that the keyboard is on.
    property string current
    // In each lane. More are asked for as a lane is scrolled.
    property int limit: 30
    readonly property bool isArchive: root.navigation.board.closed ?? false
    readonly property bool editable: root.navigation.editable && !root.isArchive

    function step(across: int, down: int, carry: bool): void {
        const from = root.current || root.navigation.openId;
        if (!carry) {
            root.current = laneModel.neighbour(from, across, down);
            if (root.navigation.openIssue !== "")
                root.navigation.open(root.current);
            return;
        }
        const move = laneModel.shift(from, across, down);
        if (move.ref && root.editable)
            root.navigation.change([move.ref], {
                lane: move.lane,
                before: move.before ?? null
            });
    }

    function click(issue: string, modifiers: int): void {
        laneList.forceActiveFocus();
        if (modifiers & Qt.ShiftModifier) {
            root.navigation.selection = laneModel.span(root.navigation.selection[0] ?? root.navigation.openId, issue);
        } else if (modifiers & Qt.ControlModifier) {
            root.navigation.toggle(issue);
        } else {
            root.current = "";
            root.navigation.selection = [];
            root.navigation.open(issue);
        }
    }

    CommandHandler {
        commands: root.navigation.commands
        command: Commands.NewBoard
        onTriggered: editor.editBoard("new board")
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.NewLane
        onTriggered: editor.editBoard("new lane")
    }
    Connections {

        function onQueryChanged(): void {
            root.limit = 30;
        }

        target: root.navigation
    }
    LiveQuery {
        id: query

        operation: "board show"
        active: root.visible && Boolean(root.navigation.board.id)
        args: ({
                board: root.navigation.board.id,
                query: root.navigation.query,
                at: root.navigation.at,
                limit: root.limit
            })
    }
    BoardModel {
        id: laneModel

        source: query
    }
    BoardEditor {
        id: editor

        navigation: root.navigation
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        ViewHeader {
            title: root.isArchive ? qsTr("Closed") : root.navigation.board.title ?? ""

            MenuButton {
                objectName: "board menu"
                visible: root.editable
                tip: qsTr("Lanes and the board")
                options: editor.boardOptions
                onPicked: id => editor.editBoard(id)
            }
            Caption {
                Layout.fillWidth: true
                text: Format.shortened(root.navigation.board.description ?? "", 200)
            }
            UndoButton {}
            NewIssueButton {
                navigation: root.navigation
                visible: root.editable
            }
        }
        FilterBar {
            navigation: root.navigation
            onDismissed: laneList.forceActiveFocus()
        }
        Callout {
            radius: 0
            text: query.error
        }
        ListView {
            id: laneList

            objectName: "lanes"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.topMargin: Theme.gap
            model: laneModel
            orientation: ListView.Horizontal
            leftMargin: Theme.margin
            rightMargin: Theme.small
            clip: true
            focus: true
            activeFocusOnTab: true
            keyNavigationEnabled: false
            boundsBehavior: Flickable.StopAtBounds
            Accessible.role: Accessible.List
            Accessible.name: qsTr("Board")
            ScrollBar.horizontal: Scroller {}
            delegate: LaneColumn {
                id: lane

                required property int index

                // Cards narrow a little before the board starts to scroll sideways.
                width: Math.max(Theme.scaled(240), Math.min(Theme.cardWidth + Theme.padding, Math.floor((laneList.width - Theme.margin - Theme.small) / Math.max(1, laneList.count))))
                height: laneList.height
                navigation: root.navigation
                cards: laneModel.cardsOf(lane.key)
                currentIssue: laneList.activeFocus ? root.current : ""
                dragged: dragger.issues
                editable: root.editable
                options: editor.laneOptions(lane.done)
                onCurrentRowChanged: {
                    if (lane.currentRow >= 0)
                        laneList.positionViewAtIndex(lane.index, ListView.Contain);
                }
                onMoreRequested: root.limit = Math.max(root.limit, lane.cards.count * 2)
                onOptionPicked: id => editor.editLane(lane.key, id)
            }
            Keys.onPressed: event => {
                const across = Keyboard.across(event.key) * (Theme.mirrored ? -1 : 1);
                const down = Keyboard.down(event.key);
                const plain = !(event.modifiers & (Qt.ControlModifier | Qt.ShiftModifier));
                event.accepted = true;
                if (event.matches(StandardKey.SelectAll))
                    root.navigation.selection = laneModel.span("", "");
                else if (plain && (across !== 0 || down !== 0))
                    root.step(across, down, (event.modifiers & Qt.AltModifier) !== 0);
                else if (plain && event.key === Qt.Key_Return && root.current !== "")
                    root.navigation.open(root.current);
                else if (plain && event.key === Qt.Key_X && (root.current || root.navigation.openId))
                    root.navigation.toggle(root.current || root.navigation.openId);
                else
                    event.accepted = false;
            }

            CardDragger {
                id: dragger

                parent: laneList
                anchors.fill: parent
                lanes: laneList
                selection: root.navigation.selection
                draggable: root.editable
                onCardClicked: (issue, modifiers) => root.click(issue, modifiers)
                onDropped: (issues, lane, before) => root.navigation.change(issues, {
                        lane: lane,
                        before: before || null
                    })
            }
        }
    }
    EmptyState {
        visible: query.loaded && root.navigation.query === "" && laneModel.isEmpty && root.navigation.editable
        iconName: root.isArchive ? "closed" : "board"
        title: root.isArchive ? qsTr("Nothing is closed yet") : qsTr("No issues yet")
        text: root.isArchive ? qsTr("Closed issues are kept here.") : qsTr("File the first one yourself, or let your gatekeeper draft it.")
        action: root.isArchive ? "" : qsTr("New issue")
        onTriggered: root.navigation.compose("", "")
    }
}

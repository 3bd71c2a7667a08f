pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Deaddrop

FocusScope {
    id: root

    required property Navigation navigation
    readonly property bool isArchive: root.navigation.board.closed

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
    BoardController {
        id: board

        project: root.navigation.project
        navigation: root.navigation
        active: root.visible
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.EditBoard
        enabled: board.editable
        onTriggered: editor.editBoard("edit board")
    }
    BoardEditor {
        id: editor

        navigation: root.navigation
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        ViewHeader {
            title: root.navigation.board.shownTitle

            MenuButton {
                objectName: "board menu"
                visible: board.editable
                tip: qsTr("Lanes and the board")
                options: editor.boardOptions
                onPicked: id => editor.editBoard(id)
            }
            Caption {
                Layout.fillWidth: true
                text: Format.shortened(root.navigation.board.description, 200)
            }
            UndoButton {}
            NewIssueButton {
                navigation: root.navigation
                visible: board.editable
            }
        }
        FilterBar {
            navigation: root.navigation
            onDismissed: laneList.forceActiveFocus()
        }
        Callout {
            radius: 0
            text: board.problem.text
        }
        ListView {
            id: laneList

            objectName: "lanes"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.topMargin: Theme.gap
            model: board.lanes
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
                currentIssue: laneList.activeFocus ? board.current : ""
                highlighted: board.highlighted
                dragged: board.dragged
                now: root.navigation.at
                editable: board.editable
                options: Options.ticked(editor.laneOptions, [lane.done ? "done" : "", lane.backlog ? "backlog" : ""])
                onCurrentRowChanged: {
                    if (lane.currentRow >= 0)
                        laneList.positionViewAtIndex(lane.index, ListView.Contain);
                }
                onMoreRequested: board.showMore(lane.key)
                onNewIssueRequested: root.navigation.compose(lane.key, "")
                onOpenRequested: issue => root.navigation.open(issue)
                onMenuRequested: (issue, at) => root.navigation.offerMenu(issue, at)
                onOptionPicked: id => editor.editLane(lane.key, id)
            }
            Keys.onPressed: event => {
                const across = Keyboard.across(event.key) * (Theme.mirrored ? -1 : 1);
                const down = Keyboard.down(event.key);
                const isStep = across !== 0 || down !== 0;
                const plain = !(event.modifiers & (Qt.ControlModifier | Qt.ShiftModifier));
                event.accepted = true;
                if (event.matches(StandardKey.SelectAll))
                    board.selectAll();
                else if (plain && isStep && (event.modifiers & Qt.AltModifier))
                    board.carry(across, down);
                else if (plain && isStep)
                    board.step(across, down);
                else if (plain && event.key === Qt.Key_Return)
                    event.accepted = board.openCurrent();
                else if (plain && event.key === Qt.Key_X)
                    event.accepted = board.toggleCurrent();
                else
                    event.accepted = false;
            }

            CardDragger {
                parent: laneList
                anchors.fill: parent
                lanes: laneList
                controller: board
                onCardClicked: (issue, modifiers) => {
                    laneList.forceActiveFocus();
                    board.click(issue, modifiers);
                }
            }
        }
    }
    EmptyState {
        visible: board.isEmpty
        iconName: root.isArchive ? "closed" : "board"
        title: root.isArchive ? qsTr("Nothing is closed yet") : qsTr("No issues yet")
        text: root.isArchive ? qsTr("Closed issues are kept here.") : qsTr("File the first one yourself, or let your gatekeeper draft it.")
        action: root.isArchive ? "" : qsTr("New issue")
        onTriggered: root.navigation.compose("", "")

        AppButton {
            objectName: "import into empty board"
            Layout.alignment: Qt.AlignHCenter
            visible: !root.isArchive
            quiet: true
            text: qsTr("Import issues…")
            onClicked: root.navigation.commands.run(Commands.Import)
        }
    }
}

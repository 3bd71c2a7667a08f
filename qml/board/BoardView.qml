pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Deaddrop

FocusScope {
    id: root

    required property string board
    required property string openIssue
    required property ProjectStatus status
    // The card that the keyboard is on.
    property string current
    readonly property bool isArchive: root.board === "00JR3R8E00A1Z4X9FGP9DV0SM5"
    signal issueRequested(issue: string)

    function step(across: int, down: int, carry: bool): void {
        const from = root.current || root.openIssue;
        if (!carry) {
            root.current = laneModel.neighbour(from, across, down);
            if (root.openIssue !== "")
                root.issueRequested(root.current);
            return;
        }
        const move = laneModel.shift(from, across, down);
        if (move.ref)
            mover.run(move);
    }

    function compose(lane: string): void {
        if (!root.isArchive && laneModel.count > 0)
            composer.compose(laneModel.options(), lane || laneModel.keyAt(0));
    }

    LiveQuery {
        id: query

        operation: "board show"
        active: root.visible && root.board !== ""
        args: ({
                board: root.board,
                query: filter.text,
                limit: root.isArchive ? 500 : 100000
            })
    }
    BoardModel {
        id: laneModel

        source: query
    }
    Task {
        id: mover

        operation: "issue move"
        announcesErrors: true
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        ViewHeader {
            title: query.loaded ? laneModel.title : ""

            Spacer {}
            Input {
                id: filter

                objectName: "filter"
                Layout.maximumWidth: Theme.scaled(240)
                leftPadding: Theme.controlHeight
                placeholderText: qsTr("Filter: words, tag:bug")
                Keys.onEscapePressed: {
                    filter.clear();
                    laneList.forceActiveFocus();
                }

                Icon {
                    x: Theme.gap
                    anchors.verticalCenter: parent.verticalCenter
                    name: "search"
                    size: Theme.scaled(14)
                    color: Theme.textMuted
                }
            }
            AppButton {
                objectName: "new issue"
                visible: !root.isArchive
                text: qsTr("New issue")
                iconName: "plus"
                tip: qsTr("New issue (C)")
                primary: true
                enabled: laneModel.count > 0
                onClicked: root.compose("")
            }
        }
        Callout {
            Layout.margins: Theme.margin
            Layout.bottomMargin: 0
            text: query.error
        }
        ListView {
            id: laneList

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
                cards: laneModel.cardsOf(lane.key)
                openIssue: root.openIssue
                currentIssue: laneList.activeFocus ? root.current : ""
                showsTrust: root.status.isProtected
                acceptsIssues: !root.isArchive
                onCurrentRowChanged: {
                    if (lane.currentRow >= 0)
                        laneList.positionViewAtIndex(lane.index, ListView.Contain);
                }
                onAddRequested: root.compose(lane.key)
                onIssueClicked: issue => {
                    root.current = "";
                    laneList.forceActiveFocus();
                    root.issueRequested(issue);
                }
            }
            Keys.onPressed: event => {
                const across = [Qt.Key_Left, Qt.Key_H].includes(event.key) ? -1 : [Qt.Key_Right, Qt.Key_L].includes(event.key) ? 1 : 0;
                const down = [Qt.Key_Up, Qt.Key_K].includes(event.key) ? -1 : [Qt.Key_Down, Qt.Key_J].includes(event.key) ? 1 : 0;
                event.accepted = !(event.modifiers & Qt.ControlModifier);
                if (!event.accepted)
                    return;
                if (across !== 0 || down !== 0)
                    root.step(across, down, (event.modifiers & Qt.AltModifier) !== 0);
                else if (event.key === Qt.Key_Return && root.current !== "")
                    root.issueRequested(root.current);
                else if (event.key === Qt.Key_C)
                    root.compose("");
                else if (event.key === Qt.Key_Slash)
                    filter.forceActiveFocus();
                else
                    event.accepted = false;
            }
        }
    }
    EmptyState {
        visible: query.loaded && filter.text === "" && laneModel.isEmpty
        iconName: root.isArchive ? "closed" : "board"
        title: root.isArchive ? qsTr("Nothing is closed yet") : qsTr("No issues yet")
        text: root.isArchive ? qsTr("Closed issues are kept here.") : qsTr("File the first one yourself, or let your gatekeeper draft it.")
        action: root.isArchive ? "" : qsTr("New issue")
        onTriggered: root.compose("")
    }
    NewIssueDialog {
        id: composer

        onSucceeded: reply => root.issueRequested(reply.id)
    }
}

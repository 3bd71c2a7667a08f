import QtQuick
import Deaddrop

// Changes to a board and its lanes.
Item {
    id: root

    required property Desk navigation
    readonly property var boardOptions: Options.of(["new lane", qsTr("New lane…"), "edit board", qsTr("Rename or describe…"), "delete board", qsTr("Delete the board…")])

    function laneOptions(done: bool): var {
        return Options.ticked(Options.of(["edit", qsTr("Rename or describe…"), "done", qsTr("Counts as done"), "earlier", qsTr("Move earlier"), "later", qsTr("Move later"), "delete", qsTr("Delete the lane…")]), done ? ["done"] : []);
    }

    function confirmDeletion(kind: string, thing: var): void {
        deleter.title = qsTr("Delete “%1”?").arg(thing.title);
        deleter.operation = kind + " delete";
        deleter.args = {
            [kind]: thing.id
        };
        deleter.open();
    }

    function editBoard(action: string): void {
        const board = root.navigation.board;
        const which = {
            board: board.id
        };
        if (action === "new board")
            namer.ask(qsTr("New board"), "board new", {}, null);
        else if (action === "new lane")
            namer.ask(qsTr("New lane"), "lane new", which, null);
        else if (action === "edit board")
            namer.ask(qsTr("Edit the board"), "board edit", which, board);
        else if (action === "delete board")
            root.confirmDeletion("board", board);
    }

    function editLane(id: string, action: string): void {
        const lanes = root.navigation.boardLanes;
        const at = lanes.findIndex(lane => lane.id === id);
        const change = {
            lane: id
        };
        if (action === "edit") {
            namer.ask(qsTr("Edit the lane"), "lane edit", change, lanes[at]);
        } else if (action === "delete") {
            root.confirmDeletion("lane", lanes[at]);
        } else if (action === "done") {
            change.done = lanes[at].done ? "no" : "yes";
            laneEditor.run(change);
        } else if (lanes[action === "earlier" ? at - 1 : at + 1]) {
            change.before = lanes[action === "earlier" ? at - 1 : at + 2]?.id ?? null;
            change.last = true;
            laneEditor.run(change);
        }
    }

    Task {
        id: laneEditor

        operation: "lane edit"
        announcesErrors: true
    }
    NameDialog {
        id: namer

        onSucceeded: reply => {
            if (namer.operation === "board new")
                root.navigation.showBoard(reply.id);
        }
    }
    FormDialog {
        id: deleter

        title: ""
        explanation: qsTr("It must hold no issues. This cannot be undone.")
        confirm: qsTr("Delete")
    }
}

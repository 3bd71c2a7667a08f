import QtQuick
import Deaddrop

// The menus of a board and its lanes, and the dialogs that they lead to.
Item {
    id: root

    required property Navigation navigation
    readonly property list<choice> boardOptions: Options.of(["new lane", qsTr("New lane…"), "edit board", qsTr("Rename or describe…"), "new board", qsTr("New board…"), "delete board", qsTr("Delete the board…")])
    readonly property list<choice> laneOptions: Options.of(["edit", qsTr("Rename or describe…"), "done", qsTr("Counts as done"), "backlog", qsTr("Backlog: agents leave it"), "earlier", qsTr("Move earlier"), "later", qsTr("Move later"), "delete", qsTr("Delete the lane…")])

    function editBoard(action: string): void {
        switch (action) {
        case "new board":
            structure.begin(StructureEditor.NewBoard, "");
            namer.ask(qsTr("New board"), structure.title, structure.description);
            break;
        case "new lane":
            structure.begin(StructureEditor.NewLane, "");
            namer.ask(qsTr("New lane"), structure.title, structure.description);
            break;
        case "edit board":
            structure.begin(StructureEditor.ShownBoard, "");
            namer.ask(qsTr("Edit the board"), structure.title, structure.description);
            break;
        case "delete board":
            structure.begin(StructureEditor.ShownBoard, "");
            deleter.open();
            break;
        }
    }

    function editLane(lane: string, action: string): void {
        switch (action) {
        case "edit":
            structure.begin(StructureEditor.Lane, lane);
            namer.ask(qsTr("Edit the lane"), structure.title, structure.description);
            break;
        case "delete":
            structure.begin(StructureEditor.Lane, lane);
            deleter.open();
            break;
        case "done":
            structure.toggleDone(lane);
            break;
        case "backlog":
            structure.toggleBacklog(lane);
            break;
        case "earlier":
        case "later":
            structure.shiftLane(lane, action === "later");
            break;
        }
    }

    StructureEditor {
        id: structure

        project: root.navigation.project
        navigation: root.navigation
    }
    NameDialog {
        id: namer

        write: structure.write
        onNamed: (name, description) => structure.save(name, description)
    }
    FormDialog {
        id: deleter

        title: qsTr("Delete “%1”?").arg(structure.title)
        explanation: qsTr("It must hold no issues. This cannot be undone.")
        confirm: qsTr("Delete")
        destructive: true
        write: structure.write
        onSubmitted: structure.remove()
    }
}

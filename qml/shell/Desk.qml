import QtQuick
import Deaddrop

// What the views of an open project share: where the person is, and what they have chosen.
Item {
    id: root

    property string view: "board"
    // A ref or an id, and then its id once the panel has found it.
    property string openIssue
    property string openId
    // An issue, a goal or a commit whose code fills the window.
    property string reviewed
    // A past moment. While it is set, nothing can be changed.
    property string at
    property string query
    // Issues that a figure led to: `{title, refs}`.
    property var pinned: null
    property var selection: []
    property string chosenBoard
    readonly property bool editable: root.at === ""
    readonly property string fullQuery: root.query + (root.pinned ? " ref:" + (root.pinned.refs || "none") : "")
    readonly property var boards: boardList.items
    readonly property var board: root.boards.find(b => b.id === root.chosenBoard) ?? root.boards.find(b => !b.closed) ?? ({})
    readonly property var lanes: {
        const open = root.boards.filter(board => !board.closed);
        const lanes = [];
        open.forEach(board => board.lanes.forEach(lane => lanes.push({
                    id: lane.id,
                    title: open.length > 1 ? board.title + " / " + lane.title : lane.title
                })));
        return lanes;
    }
    readonly property var tags: tagList.items
    readonly property var assignees: assigneeList.items
    readonly property var goals: goalList.items
    readonly property var repos: repoList.items
    readonly property var sizes: sizeList.fields
    readonly property ProjectStatus status: projectStatus

    // For whichever view or dialog answers to the command.
    signal commanded(id: string)
    signal composeRequested(lane: string, parent: string)
    signal graphRequested(issue: string, title: string)

    function show(view: string): void {
        root.reviewed = "";
        if (view !== root.view)
            root.selection = [];
        if (view !== "board" && view !== "list" && view !== "graph" && view !== "timeline")
            root.at = "";
        if (view !== "list")
            root.pinned = null;
        root.view = view;
        Preferences.setForProject("view", view);
    }

    function showBoard(board: string): void {
        root.chosenBoard = board;
        Preferences.setForProject("board", board);
        root.show("board");
    }

    function showIssues(title: string, refs: string): void {
        root.show("list");
        root.query = "";
        root.pinned = {
            title: title,
            refs: refs
        };
    }

    function open(issue: string): void {
        root.reviewed = "";
        root.openIssue = issue;
    }

    function toggle(issue: string): void {
        root.selection = Options.toggled(root.selection, issue);
    }

    // Options of `issue change`, for the given issues.
    function change(issues: var, options: var): void {
        changer.run(Object.assign({
            ref: issues
        }, options));
    }

    visible: false
    Component.onCompleted: root.chosenBoard = Preferences.project.board ?? ""

    ProjectStatus {
        id: projectStatus

        delay: 60
    }
    LiveQuery {
        id: boardList

        operation: "board list"
    }
    LiveQuery {
        id: tagList

        operation: "tag list"
        delay: 150
    }
    LiveQuery {
        id: assigneeList

        operation: "assignees"
        delay: 150
    }
    LiveQuery {
        id: goalList

        operation: "goal list"
        delay: 100
    }
    LiveQuery {
        id: sizeList

        operation: "commit sizes"
        delay: 150
    }
    LiveQuery {
        id: repoList

        operation: "repo list"
        delay: 60
        args: ({
                all: true
            })
    }
    Task {
        id: changer

        operation: "issue change"
        announcesErrors: true
        queues: true
    }
}

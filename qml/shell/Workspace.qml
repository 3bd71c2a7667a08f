pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// The window's contents while a project is open.
FocusScope {
    id: root

    required property string view
    required property string openIssue
    // Whether the window is in front of the person.
    required property bool watched
    property string chosenBoard
    readonly property var boards: boardList.items
    readonly property string board: (root.boards.find(b => b.id === root.chosenBoard) ?? root.boards.find(b => !b.closed))?.id ?? ""
    readonly property var viewNames: ["board", "inbox", "people", "exposure", "security", "repositories", "graph"]
    // An issue, a goal or a commit whose code fills the window.
    property string reviewed
    readonly property bool showsPanel: root.openIssue !== "" && (root.view === "board" || root.view === "inbox" || root.view === "graph")
    // Too narrow for both. A relay must never be cut off while its buttons show.
    readonly property bool panelAlone: root.showsPanel && root.width < Theme.sidebarWidth + Theme.panelWidth + Theme.scaled(580)
    signal viewRequested(view: string)
    signal issueRequested(issue: string)

    function attend(): void {
        Tray.update(projectStatus.mayDecide ? projectStatus.needsPerson : 0, projectStatus.alarms.length, root.watched);
        if (projectStatus.isOwner && projectStatus.fields.autoStatus && projectStatus.fields.pending > 0)
            autoApprover.run({});
    }

    focus: true
    Keys.onEscapePressed: {
        if (root.reviewed === "")
            root.issueRequested("");
        root.reviewed = "";
        focuser.restart();
    }
    onViewChanged: focuser.restart()
    onIssueRequested: root.reviewed = ""
    onViewRequested: {
        root.reviewed = "";
        if (root.panelAlone)
            root.issueRequested("");
    }

    Timer {
        id: focuser

        interval: 0
        running: true
        onTriggered: views.children[views.currentIndex].forceActiveFocus()
    }

    ProjectStatus {
        id: projectStatus

        onReplied: attendant.restart()
    }
    Timer {
        id: attendant

        interval: 0
        onTriggered: root.attend()
    }
    Task {
        id: autoApprover

        operation: "relay auto"
    }
    UnlockDialog {}
    LiveQuery {
        id: repoList

        operation: "repo list"
        args: ({
                all: true
            })
    }
    LiveQuery {
        id: boardList

        operation: "board list"
    }
    RowLayout {
        anchors.fill: parent
        spacing: 0

        Sidebar {
            Layout.fillHeight: true
            status: projectStatus
            boards: root.boards
            repos: repoList.items
            view: root.view
            board: root.board
            onViewRequested: view => root.viewRequested(view)
            onBoardRequested: board => {
                root.chosenBoard = board;
                root.viewRequested("board");
            }
        }
        ColumnLayout {
            visible: !root.panelAlone && root.reviewed === ""
            spacing: 0

            StackLayout {
                id: views

                currentIndex: root.viewNames.indexOf(root.view)

                BoardView {
                    board: root.board
                    status: projectStatus
                    openIssue: panel.issueId
                    onIssueRequested: issue => root.issueRequested(issue)
                }
                InboxView {
                    status: projectStatus
                    onIssueRequested: issue => root.issueRequested(issue)
                    onViewRequested: view => root.viewRequested(view)
                }
                PeopleView {
                    status: projectStatus
                }
                ExposureView {
                    status: projectStatus
                }
                SecurityView {
                    status: projectStatus
                }
                RepositoriesView {
                    repos: repoList.items
                    onCodeRequested: subject => root.reviewed = subject
                }
                GraphView {
                    openIssue: panel.issueId
                    at: ""
                    onIssueRequested: issue => root.issueRequested(issue)
                    onCodeRequested: subject => root.reviewed = subject
                }
            }
            Notices {
                status: projectStatus
                view: root.view
                onViewRequested: view => root.viewRequested(view)
            }
        }
        CodePanel {
            Layout.fillWidth: true
            Layout.fillHeight: true
            subject: root.reviewed
            issue: root.reviewed === panel.issueId ? panel.issueId : ""
            goal: root.reviewed === panel.issueId ? panel.details.goal ?? "" : ""
            onCloseRequested: root.reviewed = ""
            onIssueRequested: issue => root.issueRequested(issue)
        }
        IssuePanel {
            id: panel

            visible: root.showsPanel && root.reviewed === ""
            onCodeRequested: root.reviewed = panel.issueId

            Layout.fillHeight: true
            Layout.fillWidth: root.panelAlone
            issue: root.showsPanel ? root.openIssue : ""
            boards: root.boards
            status: projectStatus
            onIssueRequested: issue => root.issueRequested(issue)
            onViewRequested: view => root.viewRequested(view)
        }
    }
}

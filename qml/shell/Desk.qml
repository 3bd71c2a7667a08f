import QtQuick
import Deaddrop

// The navigation, with the lists that some views still read as JSON.
Navigation {
    id: root

    readonly property var lanes: Array.from(root.catalogue.laneChoices)
    readonly property var boardLanes: root.boardList.items.find(board => board.id === root.board.id)?.lanes ?? []
    readonly property var tags: root.tagList.items
    readonly property var assignees: root.assigneeList.items
    readonly property var goals: root.goalList.items
    readonly property var repos: root.repoList.items
    readonly property var sizes: root.sizeList.fields
    readonly property LiveQuery boardList: LiveQuery {
        operation: "board list"
    }
    readonly property LiveQuery tagList: LiveQuery {
        operation: "tag list"
    }
    readonly property LiveQuery assigneeList: LiveQuery {
        operation: "assignees"
    }
    readonly property LiveQuery goalList: LiveQuery {
        operation: "goal list"
    }
    readonly property LiveQuery sizeList: LiveQuery {
        operation: "commit sizes"
    }
    readonly property LiveQuery repoList: LiveQuery {
        operation: "repo list"
        args: ({
                all: true
            })
    }
    readonly property Task changer: Task {
        operation: "issue change"
        announcesErrors: true
        queues: true
    }

    // Options of `issue change`, for the given issues.
    function change(issues: var, options: var): void {
        root.changer.run(Object.assign({
            ref: Array.from(issues)
        }, options));
    }
}

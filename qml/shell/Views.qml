pragma ComponentBehavior: Bound
import QtQuick
import Deaddrop

FocusScope {
    id: root

    required property Desk desk

    LazyView {
        current: root.desk.view === "board"

        BoardView {
            desk: root.desk
        }
    }
    LazyView {
        current: root.desk.view === "list"

        IssueListView {
            desk: root.desk
        }
    }
    LazyView {
        current: root.desk.view === "overview"

        OverviewView {
            desk: root.desk
        }
    }
    LazyView {
        current: root.desk.view === "goals"

        GoalsView {
            desk: root.desk
        }
    }
    LazyView {
        current: root.desk.view === "timeline"

        TimelineView {
            desk: root.desk
        }
    }
    LazyView {
        current: root.desk.view === "graph"

        GraphView {
            desk: root.desk
        }
    }
    LazyView {
        current: root.desk.view === "inbox"

        InboxView {
            status: root.desk.status
            onIssueRequested: issue => root.desk.open(issue)
            onViewRequested: view => root.desk.show(view)
        }
    }
    LazyView {
        current: root.desk.view === "repositories"

        RepositoriesView {
            desk: root.desk
        }
    }
    LazyView {
        current: root.desk.view === "people"

        PeopleView {
            desk: root.desk
        }
    }
    LazyView {
        current: root.desk.view === "exposure"

        ExposureView {
            status: root.desk.status
        }
    }
    LazyView {
        current: root.desk.view === "security"

        SecurityView {
            status: root.desk.status
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Deaddrop

FocusScope {
    id: root

    required property Desk desk

    LazyView {
        current: root.desk.view === "board"

        BoardView {
            required property int index

            desk: root.desk
        }
    }
    LazyView {
        current: root.desk.view === "list"

        IssueListView {
            required property int index

            desk: root.desk
        }
    }
    LazyView {
        current: root.desk.view === "overview"

        OverviewView {
            required property int index

            desk: root.desk
        }
    }
    LazyView {
        current: root.desk.view === "goals"

        GoalsView {
            required property int index

            desk: root.desk
        }
    }
    LazyView {
        current: root.desk.view === "timeline"

        TimelineView {
            required property int index

            desk: root.desk
        }
    }
    LazyView {
        current: root.desk.view === "graph"

        GraphView {
            required property int index

            desk: root.desk
        }
    }
    LazyView {
        current: root.desk.view === "inbox"

        InboxView {
            required property int index

            status: root.desk.status
            onIssueRequested: issue => root.desk.open(issue)
            onViewRequested: view => root.desk.show(view)
        }
    }
    LazyView {
        current: root.desk.view === "repositories"

        RepositoriesView {
            required property int index

            desk: root.desk
        }
    }
    LazyView {
        current: root.desk.view === "people"

        PeopleView {
            required property int index

            desk: root.desk
        }
    }
    LazyView {
        current: root.desk.view === "exposure"

        ExposureView {
            required property int index

            status: root.desk.status
        }
    }
    LazyView {
        current: root.desk.view === "security"

        SecurityView {
            required property int index

            status: root.desk.status
        }
    }
}

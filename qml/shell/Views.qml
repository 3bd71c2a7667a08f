pragma ComponentBehavior: Bound
import QtQuick
import Deaddrop

FocusScope {
    id: root

    required property Desk desk

    LazyView {
        current: root.desk.view === Navigation.Board

        BoardView {
            desk: root.desk
        }
    }
    LazyView {
        current: root.desk.view === Navigation.List

        IssueListView {
            desk: root.desk
        }
    }
    LazyView {
        current: root.desk.view === Navigation.Overview

        OverviewView {
            desk: root.desk
        }
    }
    LazyView {
        current: root.desk.view === Navigation.Goals

        GoalsView {
            desk: root.desk
        }
    }
    LazyView {
        current: root.desk.view === Navigation.Timeline

        TimelineView {
            desk: root.desk
        }
    }
    LazyView {
        current: root.desk.view === Navigation.Graph

        GraphView {
            desk: root.desk
        }
    }
    LazyView {
        current: root.desk.view === Navigation.Inbox

        InboxView {
            status: root.desk.status
            onIssueRequested: issue => root.desk.open(issue)
            onViewRequested: view => root.desk.showNamed(view)
        }
    }
    LazyView {
        current: root.desk.view === Navigation.Repositories

        RepositoriesView {
            desk: root.desk
        }
    }
    LazyView {
        current: root.desk.view === Navigation.People

        PeopleView {
            desk: root.desk
        }
    }
    LazyView {
        current: root.desk.view === Navigation.Exposure

        ExposureView {
            status: root.desk.status
        }
    }
    LazyView {
        current: root.desk.view === Navigation.Security

        SecurityView {
            status: root.desk.status
        }
    }
}

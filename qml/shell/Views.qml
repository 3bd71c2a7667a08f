pragma ComponentBehavior: Bound
import QtQuick
import Deaddrop

FocusScope {
    id: root

    required property Navigation navigation

    LazyView {
        current: root.navigation.view === Navigation.Board

        BoardView {
            navigation: root.navigation
        }
    }
    LazyView {
        current: root.navigation.view === Navigation.List

        IssueListView {
            navigation: root.navigation
        }
    }
    LazyView {
        current: root.navigation.view === Navigation.Overview

        OverviewView {
            navigation: root.navigation
        }
    }
    LazyView {
        current: root.navigation.view === Navigation.Goals

        GoalsView {
            navigation: root.navigation
        }
    }
    LazyView {
        current: root.navigation.view === Navigation.Timeline

        TimelineView {
            navigation: root.navigation
        }
    }
    LazyView {
        current: root.navigation.view === Navigation.Graph

        GraphView {
            navigation: root.navigation
        }
    }
    LazyView {
        current: root.navigation.view === Navigation.Inbox

        InboxView {
            navigation: root.navigation
        }
    }
    LazyView {
        current: root.navigation.view === Navigation.Agents

        AgentsView {
            navigation: root.navigation
        }
    }
    LazyView {
        current: root.navigation.view === Navigation.Repositories

        RepositoriesView {
            navigation: root.navigation
        }
    }
    LazyView {
        current: root.navigation.view === Navigation.People

        PeopleView {
            navigation: root.navigation
        }
    }
    LazyView {
        current: root.navigation.view === Navigation.Exposure

        ExposureView {
            navigation: root.navigation
        }
    }
    LazyView {
        current: root.navigation.view === Navigation.Security

        SecurityView {
            navigation: root.navigation
        }
    }
}

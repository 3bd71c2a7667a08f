pragma ComponentBehavior: Bound
import QtQuick
import Deaddrop

// The sidebar's rows for a run of views.
Repeater {
    id: root

    required property Navigation navigation
    // Each is a Navigation.View.
    required property int first
    required property int last
    // In the order of Navigation.View.
    readonly property list<string> icons: ["inbox", "chart", "", "list", "goal", "robot", "graph", "clock", "branch", "people", "map", "shield"]

    model: ViewListModel {
        navigation: root.navigation
        first: root.first
        last: root.last
    }

    NavRow {
        id: view

        required property string key
        required property int place
        required property string title

        objectName: "nav " + view.key
        text: view.title
        iconName: root.icons[view.place]
        current: root.navigation.view === view.place
        count: view.place === Navigation.Inbox ? AllProjects.waiting : 0
        alarms: view.place === Navigation.Inbox ? AllProjects.alarms : 0
        onClicked: root.navigation.show(view.place)
    }
}

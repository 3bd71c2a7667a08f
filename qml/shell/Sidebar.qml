pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

Rectangle {
    id: root

    required property Desk navigation
    readonly property var icons: ["chart", "inbox", "", "list", "graph", "goal", "clock", "branch", "people", "map", "shield"]
    readonly property var names: ["overview", "inbox", "board", "list", "graph", "goals", "timeline", "repositories", "people", "exposure", "security"]
    readonly property var savedViews: Preferences.project.views ?? []

    signal menuRequested(at: point)

    implicitWidth: Theme.sidebarWidth
    color: Theme.sidebar

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.topMargin: 0
        spacing: Theme.tiny

        RowLayout {
            Layout.preferredHeight: Theme.headerHeight
            Layout.fillHeight: false
            spacing: 0

            RowButton {
                id: switcher

                objectName: "projects"
                Layout.fillHeight: false
                horizontalPadding: Theme.small + Theme.tiny
                text: root.navigation.project.name
                onClicked: projects.open()

                Icon {
                    name: "logo"
                    size: Theme.scaled(20)
                }
                PlainLabel {
                    Layout.fillWidth: true
                    text: Format.line(switcher.text)
                    font: Theme.strong
                }
                ActionMenu {
                    id: projects

                    options: Options.of(Array.of().concat(...Array.from(Preferences.values.recent ?? [], path => [path, Format.fileName(path)]), ["", qsTr("Open another project…")]))
                    current: Preferences.values.recent?.[0] ?? ""
                    onPicked: id => id === "" ? Workspace.close() : Workspace.open(id)
                }
            }
            AppButton {
                objectName: "search"
                quiet: true
                iconName: "search"
                tip: qsTr("Search everything (%1)").arg(Format.keys("Ctrl+K"))
                onClicked: root.navigation.commands.run(Commands.Palette)
            }
            AppButton {
                objectName: "theme"
                quiet: true
                iconName: Theme.dark ? "sun" : "moon"
                tip: Theme.dark ? qsTr("Use the light theme") : qsTr("Use the dark theme")
                onClicked: root.navigation.commands.run(Commands.SwitchTheme)
            }
            AppButton {
                id: menu

                quiet: true
                iconName: "more"
                tip: qsTr("Menu")
                onClicked: root.menuRequested(menu.mapToGlobal(0, menu.height))
            }
        }
        ScrollColumn {
            margin: 0
            spacing: Theme.tiny

            Repeater {
                model: Array.from(root.navigation.commands.all).filter(command => command.id >= Commands.GoToOverview && command.id <= Commands.GoToSecurity && command.id !== Commands.GoToBoard)

                NavRow {
                    id: view

                    required property var modelData
                    readonly property int place: view.modelData.id - Commands.GoToOverview
                    readonly property string name: root.names[view.place]

                    objectName: "nav " + view.name
                    Layout.topMargin: view.name === "repositories" ? Theme.gap : 0
                    text: view.modelData.title
                    iconName: root.icons[view.place]
                    current: root.navigation.view === view.place
                    count: view.name === "inbox" ? root.navigation.status.needsPerson : view.name === "people" ? root.navigation.status.requests : view.name === "security" ? root.navigation.status.alarms.length : 0
                    alarming: view.name === "security"
                    onClicked: root.navigation.show(view.place)
                }
            }
            NavHeading {
                objectName: "boards"
                text: qsTr("Boards")
                action: qsTr("New board…")
                onTriggered: root.navigation.commands.run(Commands.NewBoard)
            }
            Repeater {
                model: root.navigation.catalogue.boards

                NavRow {
                    id: row

                    required property boardSummary modelData

                    objectName: "nav board " + row.modelData.title
                    text: row.modelData.closed ? qsTr("Closed") : row.modelData.title
                    iconName: row.modelData.closed ? "closed" : "board"
                    current: root.navigation.view === Navigation.Board && root.navigation.board.id === row.modelData.id
                    onClicked: root.navigation.showBoard(row.modelData.id)
                }
            }
            NavHeading {
                visible: root.savedViews.length > 0
                text: qsTr("Saved views")
            }
            Repeater {
                model: root.savedViews

                NavRow {
                    id: saved

                    required property var modelData

                    objectName: "nav saved " + saved.text
                    text: saved.modelData.name
                    iconName: "star"
                    current: false
                    onClicked: {
                        root.navigation.showBoard(saved.modelData.board);
                        root.navigation.unpin();
                        root.navigation.query = saved.modelData.query;
                        root.navigation.showNamed(saved.modelData.view);
                    }
                }
            }
            NavHeading {
                visible: linked.count > 0
                text: qsTr("Linked")
            }
            Repeater {
                id: linked

                model: root.navigation.repos.filter(repo => repo.kind !== "workflow")

                NavRow {
                    id: repo

                    required property var modelData
                    readonly property bool fetching: Boolean(root.navigation.project.mirrors.activity[repo.modelData.id])

                    text: repo.modelData.label
                    iconName: repo.fetching ? "sync" : repo.modelData.error ? "alert" : "check"
                    ink: repo.modelData.error ? Theme.warning : Theme.textMuted
                    current: false
                    Accessible.description: repo.modelData.error ?? ""
                    onClicked: root.navigation.show(Navigation.Repositories)
                }
            }
        }
        Divider {
            Layout.bottomMargin: Theme.small
        }
        SyncStatus {
            sync: root.navigation.project.sync
            unpublished: root.navigation.status.unpublished
        }
    }
    Divider {
        anchors.right: parent.right
        height: parent.height
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

Rectangle {
    id: root

    required property Commands commands
    readonly property Desk desk: root.commands.desk
    readonly property var icons: ({
            overview: "chart",
            inbox: "inbox",
            list: "list",
            graph: "graph",
            goals: "goal",
            timeline: "clock",
            repositories: "branch",
            people: "people",
            exposure: "map",
            security: "shield"
        })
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
                text: Project.name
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

                    options: Array.from(Preferences.values.recent ?? [], path => ({
                                id: path,
                                title: Format.fileName(path)
                            })).concat(Options.of(["", qsTr("Open another project…")]))
                    current: Preferences.values.recent?.[0] ?? ""
                    onPicked: id => id === "" ? Project.close() : Project.open(id)
                }
            }
            AppButton {
                objectName: "search"
                quiet: true
                iconName: "search"
                tip: qsTr("Search everything (%1)").arg(Format.keys("Ctrl+K"))
                onClicked: root.commands.run("palette")
            }
            AppButton {
                objectName: "theme"
                quiet: true
                iconName: Theme.dark ? "sun" : "moon"
                tip: Theme.dark ? qsTr("Use the light theme") : qsTr("Use the dark theme")
                onClicked: root.commands.run("theme")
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
                model: root.commands.views.filter(view => view.id !== "board")

                NavRow {
                    id: view

                    required property var modelData
                    readonly property string name: view.modelData.id

                    objectName: "nav " + view.name
                    Layout.topMargin: view.name === "repositories" ? Theme.gap : 0
                    text: view.modelData.title
                    iconName: root.icons[view.name]
                    current: root.desk.view === view.name
                    count: view.name === "inbox" ? root.desk.status.needsPerson : view.name === "people" ? root.desk.status.requests : view.name === "security" ? root.desk.status.alarms.length : 0
                    alarming: view.name === "security"
                    onClicked: root.desk.show(view.name)
                }
            }
            NavHeading {
                objectName: "boards"
                text: qsTr("Boards")
                action: qsTr("New board…")
                onTriggered: root.commands.run("new board")
            }
            Repeater {
                model: root.desk.boards.filter(board => !board.closed).concat(root.desk.boards.filter(board => board.closed))

                NavRow {
                    id: row

                    required property var modelData

                    objectName: "nav board " + row.modelData.title
                    text: row.modelData.closed ? qsTr("Closed") : row.modelData.title
                    iconName: row.modelData.closed ? "closed" : "board"
                    current: root.desk.view === "board" && root.desk.board.id === row.modelData.id
                    onClicked: root.desk.showBoard(row.modelData.id)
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
                        root.desk.chosenBoard = saved.modelData.board;
                        root.desk.pinned = null;
                        root.desk.query = saved.modelData.query;
                        root.desk.show(saved.modelData.view);
                    }
                }
            }
            NavHeading {
                visible: linked.count > 0
                text: qsTr("Linked")
            }
            Repeater {
                id: linked

                model: root.desk.repos.filter(repo => repo.kind !== "workflow")

                NavRow {
                    id: repo

                    required property var modelData
                    readonly property bool fetching: Boolean(Project.mirrors.activity[repo.modelData.id])

                    text: repo.modelData.label
                    iconName: repo.fetching ? "sync" : repo.modelData.error ? "alert" : "check"
                    ink: repo.modelData.error ? Theme.warning : Theme.textMuted
                    current: false
                    Accessible.description: repo.modelData.error ?? ""
                    onClicked: root.desk.show("repositories")
                }
            }
        }
        Divider {
            Layout.bottomMargin: Theme.small
        }
        SyncStatus {
            unpublished: root.desk.status.unpublished
        }
    }
    Divider {
        anchors.right: parent.right
        height: parent.height
    }
}

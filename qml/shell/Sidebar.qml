pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

Rectangle {
    id: root

    required property Navigation navigation
    // In the order of Navigation.View.
    readonly property list<string> icons: ["chart", "inbox", "", "list", "graph", "goal", "clock", "robot", "branch", "people", "map", "shield"]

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

                    options: Options.projects(Preferences.recent, qsTr("Open another project…"))
                    current: Preferences.recent.length > 0 ? Preferences.recent[0] : ""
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
                model: ViewListModel {
                    navigation: root.navigation
                }

                NavRow {
                    id: view

                    required property string key
                    required property int place
                    required property string title
                    required property int waiting

                    objectName: "nav " + view.key
                    Layout.topMargin: view.place === Navigation.Repositories ? Theme.gap : 0
                    text: view.title
                    iconName: root.icons[view.place]
                    current: root.navigation.view === view.place
                    count: view.waiting
                    alarming: view.place === Navigation.Security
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
                visible: root.navigation.savedViews.names.length > 0
                text: qsTr("Saved views")
            }
            Repeater {
                model: root.navigation.savedViews.names

                NavRow {
                    id: saved

                    required property string modelData

                    objectName: "nav saved " + saved.text
                    text: saved.modelData
                    iconName: "star"
                    current: false
                    onClicked: root.navigation.savedViews.show(saved.modelData)
                }
            }
            NavHeading {
                visible: linked.count > 0
                text: qsTr("Linked")
            }
            Repeater {
                id: linked

                model: LinkedListModel {
                    navigation: root.navigation
                }

                NavRow {
                    id: repo

                    required property string label
                    required property bool fetching
                    required property string error

                    text: repo.label
                    iconName: repo.fetching ? "sync" : repo.error !== "" ? "alert" : "check"
                    ink: repo.error !== "" ? Theme.warning : Theme.textMuted
                    current: false
                    Accessible.description: repo.error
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
            isOnlyHere: root.navigation.status.isOnlyHere
            onServerRequested: root.navigation.commands.run(Commands.PutOnServer)
            onUnpublishedRequested: root.navigation.commands.run(Commands.Unpublished)
        }
    }
    Divider {
        anchors.right: parent.right
        height: parent.height
    }
}

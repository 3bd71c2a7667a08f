pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

Rectangle {
    id: root

    required property Navigation navigation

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

                    options: Options.joined(Options.titled(Preferences.recent, Preferences.projectNames), Options.of(["", qsTr("Open another project…"), "rename", root.navigation.status.mayDecide ? qsTr("Rename this project…") : "", "remove", qsTr("Remove it from this window")]))
                    current: Preferences.recent.length > 0 ? Preferences.recent[0] : ""
                    onPicked: id => {
                        if (id === "")
                            Workspace.leave();
                        else if (id === "rename")
                            root.navigation.commands.run(Commands.RenameProject);
                        else if (id === "remove")
                            AllProjects.remove(root.navigation.project.path);
                        else
                            Workspace.open(id);
                    }
                }
                RightClick {
                    parent: switcher
                    onAsked: projects.open()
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

                objectName: "main menu"
                quiet: true
                iconName: "more"
                tip: qsTr("Menu")
                onClicked: commands.openAt(menu.mapToItem(null, 0, menu.height))
            }
        }
        ScrollColumn {
            margin: 0
            spacing: Theme.tiny

            ViewRows {
                navigation: root.navigation
                first: Navigation.Inbox
                last: Navigation.Inbox
            }
            NavHeading {
                visible: AllProjects.count > 1
                text: qsTr("Projects")
            }
            ProjectRows {
                navigation: root.navigation
                onMenuRequested: (path, at) => {
                    projectMenu.path = path;
                    projectMenu.openAt(at);
                }
            }
            NavHeading {
                visible: AllProjects.count > 1
                text: Format.line(root.navigation.project.name)
            }
            ViewRows {
                navigation: root.navigation
                first: Navigation.Overview
                last: Navigation.Overview
            }
            BoardRows {
                navigation: root.navigation
                aside: false
                onMenuRequested: at => boardMenu.openAt(at)
            }
            ViewRows {
                navigation: root.navigation
                first: Navigation.List
                last: Navigation.Timeline
            }
            BoardRows {
                navigation: root.navigation
                aside: true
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
                    onMenuRequested: at => {
                        savedMenu.name = saved.modelData;
                        savedMenu.openAt(at);
                    }
                }
            }
            NavHeading {
                text: qsTr("Set-up and security")
            }
            ViewRows {
                navigation: root.navigation
                first: Navigation.Repositories
                last: Navigation.Security
            }
            NavHeading {
                visible: linked.count > 0
                text: qsTr("Linked repositories")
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
    NestedMenu {
        id: commands

        options: root.navigation.commands.menus
        branchOptions: root.navigation.commands.inMenu(commands.branch)
        onPickedInBranch: id => root.navigation.commands.run(Number(id))
    }
    ActionMenu {
        id: boardMenu

        options: Options.of([String(Commands.EditBoard), qsTr("Rename or describe…"), String(Commands.NewLane), qsTr("New lane…"), String(Commands.NewBoard), qsTr("New board…")])
        onPicked: id => root.navigation.commands.run(Number(id))
    }
    ActionMenu {
        id: projectMenu

        property string path

        options: Options.of(["remove", qsTr("Remove it from this window")])
        onPicked: AllProjects.remove(projectMenu.path)
    }
    ActionMenu {
        id: savedMenu

        property string name

        options: Options.of(["forget", qsTr("Forget this view")])
        onPicked: root.navigation.savedViews.forget(savedMenu.name)
    }
    Divider {
        anchors.right: parent.right
        height: parent.height
    }
}

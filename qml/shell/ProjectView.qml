pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// The window's contents while a project is on show.
FocusScope {
    id: root

    required property Project project
    // From the command line; each may be empty.
    required property string firstView
    required property string firstIssue
    // Too narrow for both. A relay must never be cut off while its buttons show.
    readonly property bool panelAlone: place.showsPanel && root.width < Theme.sidebarWidth + Theme.panelWidth + Theme.scaled(place.view === Navigation.Inbox ? 580 : 340)

    focus: true
    Component.onDestruction: Teardown.dropRowsIn(root)
    // Text fields have had their turn by the time a key gets here.
    Keys.onPressed: event => {
        if (event.key !== Qt.Key_Escape) {
            event.accepted = place.commands.press(Format.pressed(event.key, event.modifiers));
            return;
        }
        event.accepted = true;
        place.backOut();
        views.forceActiveFocus();
    }

    Shortcut {
        sequences: ["Ctrl+K"]
        onActivated: place.commands.run(Commands.Palette)
    }
    Navigation {
        id: place

        project: root.project
        preferences: Preferences
        projects: AllProjects
        openId: panel.issueId
        onViewChanged: {
            if (root.panelAlone && place.status.loaded)
                place.open("");
            views.forceActiveFocus();
        }
        Component.onCompleted: place.begin(root.firstView, root.firstIssue)
    }
    CommandHandler {
        commands: place.commands
        command: Commands.SwitchProject
        onTriggered: Workspace.leave()
    }
    CommandHandler {
        commands: place.commands
        command: Commands.SwitchTheme
        onTriggered: Preferences.theme = Theme.dark ? "light" : "dark"
    }
    NativeMenus {
        commands: place.commands
    }
    Dialogs {
        navigation: place
    }
    Connections {
        function onShowRequested(view: string): void {
            place.showNamed(view);
        }

        target: Tray
    }
    RowLayout {
        anchors.fill: parent
        spacing: 0

        Sidebar {
            Layout.fillHeight: true
            navigation: place
        }
        ColumnLayout {
            visible: !root.panelAlone && place.reviewed === ""
            spacing: 0

            Views {
                id: views

                Layout.fillWidth: true
                Layout.fillHeight: true
                navigation: place
                focus: true
            }
            BulkBar {
                navigation: place
            }
            TimeBar {
                navigation: place
            }
            Notices {
                navigation: place
            }
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: place.reviewed !== ""

            LazyView {
                current: place.reviewed !== ""

                CodePanel {
                    project: place.project
                    subject: place.reviewed
                    issue: place.reviewed === panel.issueId ? panel.issueId : ""
                    goal: place.reviewed === panel.issueId ? panel.details.goal : ""
                    onCloseRequested: {
                        place.reviewed = "";
                        views.forceActiveFocus();
                    }
                    onIssueRequested: issue => place.open(issue)
                }
            }
        }
        IssuePanel {
            id: panel

            Layout.fillHeight: true
            Layout.fillWidth: root.panelAlone
            visible: place.showsPanel
            navigation: place
        }
    }
}

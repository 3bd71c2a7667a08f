pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// The window's contents while a project is open.
FocusScope {
    id: root

    required property Project project
    // From the command line; each may be empty.
    required property string firstView
    required property string firstIssue
    // Whether the window is in front of the person.
    required property bool watched
    // Too narrow for both. A relay must never be cut off while its buttons show.
    readonly property bool panelAlone: ourDesk.showsPanel && root.width < Theme.sidebarWidth + Theme.panelWidth + Theme.scaled(ourDesk.view === Navigation.Inbox ? 580 : 340)

    focus: true
    // Text fields have had their turn by the time a key gets here.
    Keys.onPressed: event => {
        if (event.key !== Qt.Key_Escape) {
            event.accepted = ourDesk.commands.press(Format.pressed(event.key, event.modifiers));
            return;
        }
        event.accepted = true;
        ourDesk.backOut();
        views.forceActiveFocus();
    }

    Shortcut {
        sequences: ["Ctrl+K"]
        onActivated: ourDesk.commands.run(Commands.Palette)
    }
    Desk {
        id: ourDesk

        project: root.project
        preferences: Preferences
        openId: panel.issueId
        onViewChanged: {
            if (root.panelAlone && ourDesk.status.loaded)
                ourDesk.open("");
            views.forceActiveFocus();
        }
        Component.onCompleted: ourDesk.begin(root.firstView, root.firstIssue)
    }
    CommandHandler {
        commands: ourDesk.commands
        command: Commands.SwitchProject
        onTriggered: Workspace.close()
    }
    CommandHandler {
        commands: ourDesk.commands
        command: Commands.SwitchTheme
        onTriggered: Preferences.theme = Theme.dark ? "light" : "dark"
    }
    NativeMenus {
        id: menus

        commands: ourDesk.commands
    }
    Dialogs {
        navigation: ourDesk
    }
    Attendant {
        status: ourDesk.status
        tray: Tray
        notifies: !root.watched && Preferences.notifies
    }
    Connections {
        function onShowRequested(view: string): void {
            ourDesk.showNamed(view);
        }

        target: Tray
    }
    RowLayout {
        anchors.fill: parent
        spacing: 0

        Sidebar {
            Layout.fillHeight: true
            navigation: ourDesk
            onMenuRequested: at => menus.popUp(at)
        }
        ColumnLayout {
            visible: !root.panelAlone && ourDesk.reviewed === ""
            spacing: 0

            Views {
                id: views

                Layout.fillWidth: true
                Layout.fillHeight: true
                navigation: ourDesk
                focus: true
            }
            BulkBar {
                navigation: ourDesk
            }
            TimeBar {
                navigation: ourDesk
            }
            Notices {
                navigation: ourDesk
            }
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: ourDesk.reviewed !== ""

            LazyView {
                current: ourDesk.reviewed !== ""

                CodePanel {
                    subject: ourDesk.reviewed
                    issue: ourDesk.reviewed === panel.issueId ? panel.issueId : ""
                    goal: ourDesk.reviewed === panel.issueId ? panel.details.goal ?? "" : ""
                    onCloseRequested: {
                        ourDesk.reviewed = "";
                        views.forceActiveFocus();
                    }
                    onIssueRequested: issue => ourDesk.open(issue)
                }
            }
        }
        IssuePanel {
            id: panel

            Layout.fillHeight: true
            Layout.fillWidth: root.panelAlone
            visible: ourDesk.showsPanel
            navigation: ourDesk
        }
    }
}

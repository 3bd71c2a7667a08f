pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// The window's contents while a project is open.
FocusScope {
    id: root

    // From the command line; each may be empty.
    required property string firstView
    required property string firstIssue
    // Whether the window is in front of the person.
    required property bool watched
    readonly property bool showsPanel: ourDesk.openIssue !== "" && ourDesk.reviewed === "" && !root.gateViews.includes(ourDesk.view)
    readonly property var gateViews: ["people", "exposure", "security"]
    // Too narrow for both. A relay must never be cut off while its buttons show.
    readonly property bool panelAlone: root.showsPanel && root.width < Theme.sidebarWidth + Theme.panelWidth + Theme.scaled(ourDesk.view === "inbox" ? 580 : 340)

    function attend(): void {
        const status = ourDesk.status;
        Tray.update(status.mayDecide ? status.needsPerson : 0, status.alarms.length, root.watched || Preferences.values.notifies === false);
        if (status.isOwner && status.fields.autoStatus && status.fields.pending > 0)
            autoApprover.run({});
    }

    focus: true
    // Text fields have had their turn by the time a key gets here.
    Keys.onPressed: event => {
        if (event.key !== Qt.Key_Escape) {
            event.accepted = actions.press(Format.pressed(event.key, event.modifiers));
            return;
        }
        event.accepted = true;
        if (ourDesk.reviewed !== "")
            ourDesk.reviewed = "";
        else if (ourDesk.selection.length > 0)
            ourDesk.selection = [];
        else if (ourDesk.openIssue !== "")
            ourDesk.open("");
        else
            ourDesk.at = "";
        views.forceActiveFocus();
    }

    Shortcut {
        sequences: ["Ctrl+K"]
        onActivated: actions.run("palette")
    }
    Desk {
        id: ourDesk

        view: "none"
        openIssue: root.firstIssue
        openId: panel.issueId
        onViewChanged: {
            if (root.panelAlone && ourDesk.status.loaded)
                ourDesk.open("");
            views.forceActiveFocus();
        }
        Component.onCompleted: ourDesk.view = root.firstView || (Project.isNew ? "overview" : root.firstIssue ? "board" : Preferences.project.view ?? "board")
    }
    Commands {
        id: actions

        desk: ourDesk
    }
    NativeMenus {
        id: menus

        commands: actions.all
        onTriggered: id => actions.run(id)
    }
    Dialogs {
        commands: actions
    }
    Connections {
        function onReplied(): void {
            attendant.restart();
        }

        target: ourDesk.status
    }
    Connections {
        function onShowRequested(view: string): void {
            ourDesk.show(view || ourDesk.view);
        }

        target: Tray
    }
    Timer {
        id: attendant

        interval: 0
        onTriggered: root.attend()
    }
    Task {
        id: autoApprover

        operation: "relay auto"
    }
    RowLayout {
        anchors.fill: parent
        spacing: 0

        Sidebar {
            Layout.fillHeight: true
            commands: actions
            onMenuRequested: at => menus.popUp(at)
        }
        ColumnLayout {
            visible: !root.panelAlone && ourDesk.reviewed === ""
            spacing: 0

            Views {
                id: views

                Layout.fillWidth: true
                Layout.fillHeight: true
                desk: ourDesk
                focus: true
            }
            BulkBar {
                desk: ourDesk
            }
            TimeBar {
                desk: ourDesk
            }
            Notices {
                status: ourDesk.status
                view: ourDesk.view
                onViewRequested: view => ourDesk.show(view)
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
            visible: root.showsPanel
            desk: ourDesk
        }
    }
}

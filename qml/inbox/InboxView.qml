pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

FocusScope {
    id: root

    required property Navigation navigation
    readonly property bool mayDecide: inbox.chosenStatus?.mayDecide ?? false
    readonly property bool showsHistory: inbox.tab === InboxList.History
    readonly property bool isEmpty: inbox.loaded && inbox.rows.count === 0

    // Whether the key was one of the inbox's.
    function press(event: KeyEvent): bool {
        const keys = Format.pressed(event.key, event.modifiers);
        const isShifted = (event.modifiers & Qt.ShiftModifier) !== 0;
        if (stray.notePress(keys, event.isAutoRepeat) || reader.scrollFor(event.key, isShifted))
            return true;
        const isPlain = event.modifiers === Qt.NoModifier;
        if (isPlain && Keyboard.down(event.key) !== 0)
            inbox.step(Keyboard.down(event.key));
        else if (keys === "Left" || keys === "Right")
            page.showPart(page.part + Keyboard.across(event.key));
        else if (keys === "X" && root.mayDecide)
            inbox.togglePick(inbox.current);
        else if (keys === "Ctrl+A" && root.mayDecide)
            inbox.pickAll(true);
        else if (keys === "Esc" && inbox.picked > 0)
            inbox.pickAll(false);
        else if (keys === "V")
            page.exact = !page.exact;
        else if (keys === "H")
            reader.offerSnooze();
        else if (keys === "Return" && page.header.issueId !== "")
            actions.openIssue(page.header.issueId);
        else if (/^Alt\+[1-9]$/.test(keys))
            actions.choose(Number(keys.slice(-1)));
        else
            return isPlain && actions.press(keys);
        return true;
    }

    StrayKeys {
        id: stray
    }
    InboxList {
        id: inbox

        project: root.navigation.project
        projects: AllProjects
        active: root.visible
        onCurrentChanged: keyboard.forceActiveFocus()
    }
    ReadingPane {
        id: page

        project: inbox.chosenProject
        list: inbox
        active: root.visible && !root.showsHistory
    }
    InboxActions {
        id: actions

        project: inbox.chosenProject
        navigation: root.navigation
        pane: page
    }
    InboxDialogs {
        actions: actions
        onClosed: keyboard.forceActiveFocus()
    }
    Item {
        id: keyboard

        objectName: "inbox keys"
        focus: true
    }
    Component.onCompleted: actions.resume()
    Keys.onReleased: event => stray.noteRelease(Format.pressed(event.key, event.modifiers))
    Keys.onPressed: event => event.accepted = !root.showsHistory && !reader.isTyping && root.press(event)

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        InboxTabs {
            inbox: inbox
            needsPerson: AllProjects.waiting
            onChosen: keyboard.forceActiveFocus()
        }
        ProblemCallout {
            radius: 0
            problem: inbox.problem
        }
        RowLayout {
            visible: !root.showsHistory
            spacing: 0

            InboxRows {
                Layout.fillHeight: true
                Layout.preferredWidth: Math.round(Math.max(Theme.scaled(264), Math.min(Theme.scaled(360), root.width * 0.32)))
                visible: (!root.isEmpty || inbox.isFiltered) && !root.navigation.showsPanel
                inbox: inbox
                actions: actions
                mayDecide: root.mayDecide
                snoozes: reader.snoozes
                onTouched: keyboard.forceActiveFocus()
            }
            PagePane {
                id: reader

                Layout.fillWidth: true
                Layout.fillHeight: true
                actions: actions
                onFocusReleased: keyboard.forceActiveFocus()

                InboxEmpty {
                    visible: root.isEmpty
                    navigation: root.navigation
                    inbox: inbox
                }
            }
        }
        ToolStrip {
            visible: root.showsHistory && inbox.places.length > 0

            Picker {
                objectName: "history project"
                quiet: true
                options: inbox.places
                current: root.navigation.project.path
                Accessible.name: qsTr("Project")
                onPicked: id => inbox.showHistoryOf(id)
            }
        }
        HistoryList {
            visible: root.showsHistory
            project: root.navigation.project
            mayDecide: root.navigation.status.mayDecide
            onIssueRequested: issue => root.navigation.open(issue)
        }
        ProjectTroubles {
            visible: !root.showsHistory && AllProjects.hasTroubleForInbox
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Deaddrop

// The filter as typed text, and the same as chips.
ToolStrip {
    id: root

    default property alias extras: more.data
    required property Desk navigation
    readonly property var terms: root.navigation.query.match(/-?\w+:(?:"[^"]*"|\S+)/g) ?? []
    readonly property var savedViews: Array.from(Preferences.project.views ?? [])
    readonly property string viewName: root.navigation.view === Navigation.List ? "list" : "board"
    readonly property var savedAs: root.savedViews.find(view => view.query === root.navigation.query && view.view === root.viewName)

    signal dismissed

    function add(field: string, value: string): void {
        root.navigation.query = (root.navigation.query.trim() + " " + field + ":" + (/\s/.test(value) ? '"' + value + '"' : value)).trim();
    }

    content: [
        SearchInput {
            id: input

            objectName: "filter"
            width: Math.min(Theme.scaled(260), root.width - Theme.margin)
            placeholderText: qsTr("Filter: words, tag:bug")
            text: root.navigation.query
            onTextEdited: root.navigation.query = input.text
            onAccepted: root.dismissed()
            onDismissed: {
                root.navigation.query = "";
                root.dismissed();
            }
        },
        LabelPicker {
            objectName: "filter by tag"
            iconName: "tag"
            text: qsTr("Tag")
            labels: root.navigation.catalogue.tagNames
            takesNew: false
            onPicked: name => root.add("tag", name)
        },
        LabelPicker {
            iconName: "person"
            text: qsTr("Assignee")
            labels: root.navigation.catalogue.assigneeNames
            takesNew: false
            onPicked: name => root.add("assignee", name)
        },
        LabelPicker {
            visible: root.navigation.goals.length > 0
            iconName: "goal"
            text: qsTr("Goal")
            labels: root.navigation.catalogue.goalNames
            takesNew: false
            onPicked: name => root.add("goal", name)
        },
        MenuButton {
            iconName: "filter"
            text: qsTr("State")
            options: Options.of(["ready", qsTr("Ready"), "blocked", qsTr("Blocked"), "claimed", qsTr("Claimed"), "done", qsTr("Done"), "closed", qsTr("Closed")])
            onPicked: id => root.add("is", id)
        },
        Row {
            id: more

            spacing: Theme.small
        },
        Chip {
            height: Theme.controlHeight
            visible: root.navigation.pinnedTitle !== ""
            label: root.navigation.pinnedTitle
            checked: true
            onClicked: root.navigation.unpin()
        },
        Repeater {
            model: root.terms

            Chip {
                id: chip

                required property string modelData

                height: Theme.controlHeight
                label: chip.modelData
                checked: true
                onClicked: root.navigation.query = root.navigation.query.replace(chip.modelData, "").replace(/\s+/g, " ").trim()
            }
        },
        AppButton {
            objectName: "save view"
            visible: root.navigation.query.trim() !== ""
            quiet: true
            iconName: "star"
            text: root.savedAs ? qsTr("Forget this view") : qsTr("Save view")
            onClicked: root.savedAs ? Preferences.setForProject("views", root.savedViews.filter(view => view !== root.savedAs)) : root.navigation.commands.run(Commands.SaveView)
        }
    ]

    property list<QtObject> parts: [
        CommandHandler {
            commands: root.navigation.commands
            command: Commands.Filter
            enabled: root.visible
            onTriggered: input.forceActiveFocus()
        },
        CommandHandler {
            commands: root.navigation.commands
            command: Commands.SaveView
            enabled: root.visible
            onTriggered: {
                saver.open();
                viewName.forceActiveFocus();
            }
        },
        FormDialog {
            id: saver

            host: root
            title: qsTr("Save this view")
            explanation: qsTr("It is kept in the sidebar, on this machine.")
            confirm: qsTr("Save")
            acceptable: viewName.text.trim() !== ""
            onSubmitted: {
                Preferences.setForProject("views", root.savedViews.filter(view => view.name !== viewName.text).concat([
                    {
                        name: viewName.text,
                        query: root.navigation.query,
                        view: root.viewName,
                        board: root.navigation.board.id
                    }
                ]));
                viewName.clear();
                saver.close();
            }

            Input {
                id: viewName

                objectName: "view name"
                placeholderText: qsTr("Name")
                onAccepted: saver.submit()
            }
        }
    ]
}

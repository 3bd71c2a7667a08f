pragma ComponentBehavior: Bound
import QtQuick
import Deaddrop

// The filter as typed text, and the same as chips.
ToolStrip {
    id: root

    default property alias extras: more.data
    required property Navigation navigation
    readonly property FilterEditor filter: FilterEditor {
        project: root.navigation.project
        navigation: root.navigation
    }
    readonly property SavedViews savedViews: root.navigation.savedViews

    signal dismissed

    content: [
        SearchInput {
            id: input

            objectName: "filter"
            width: Math.min(Theme.scaled(260), root.width - Theme.margin)
            //: "tag:" and "OR" are typed as they are, so leave them in English.
            placeholderText: qsTr("Words, or tag:bug OR tag:ux")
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
            onPicked: name => root.filter.add(FilterEditor.Tag, name)
        },
        LabelPicker {
            iconName: "person"
            text: qsTr("Assignee")
            labels: root.navigation.catalogue.assigneeNames
            takesNew: false
            onPicked: name => root.filter.add(FilterEditor.Assignee, name)
        },
        LabelPicker {
            visible: root.navigation.catalogue.goalNames.length > 0
            iconName: "goal"
            text: qsTr("Goal")
            labels: root.navigation.catalogue.goalNames
            takesNew: false
            onPicked: name => root.filter.add(FilterEditor.Goal, name)
        },
        MenuButton {
            iconName: "filter"
            text: qsTr("State")
            options: Options.of(["ready", qsTr("Ready"), "blocked", qsTr("Blocked"), "claimed", qsTr("Claimed"), "overdue", qsTr("Overdue"), "proposed", qsTr("Change proposed"), "done", qsTr("Done"), "closed", qsTr("Closed")])
            onPicked: id => root.filter.add(FilterEditor.State, id)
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
            model: root.filter.terms

            Chip {
                id: chip

                required property string modelData
                required property int index

                height: Theme.controlHeight
                label: chip.modelData
                checked: true
                onClicked: root.filter.remove(chip.index)
            }
        },
        AppButton {
            objectName: "save view"
            visible: root.savedViews.isWorthSaving
            quiet: true
            iconName: "star"
            text: root.savedViews.hasCurrent ? qsTr("Forget this view") : qsTr("Save view")
            onClicked: root.savedViews.hasCurrent ? root.savedViews.forgetCurrent() : root.navigation.commands.run(Commands.SaveView)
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
                root.savedViews.saveCurrent(viewName.text);
                viewName.clear();
                saver.close();
            }

            Field {
                label: qsTr("Name")

                Input {
                    id: viewName

                    objectName: "view name"
                    onAccepted: saver.submit()
                }
            }
        }
    ]
}

import QtQuick
import Deaddrop

// What can be done to the selected issues.
ToolStrip {
    id: root

    required property Desk navigation

    function change(options: var): void {
        root.navigation.change(root.navigation.selection, options);
    }

    objectName: "bulk"
    visible: root.navigation.selection.length > 0 && root.navigation.editable
    color: Theme.selected

    PlainLabel {
        objectName: "selected"
        height: Theme.controlHeight
        leftPadding: Theme.gap
        rightPadding: Theme.gap
        text: qsTr("%1 selected").arg(root.navigation.selection.length)
        font: Theme.strong
    }
    MenuButton {
        objectName: "move"
        iconName: "board"
        text: qsTr("Move")
        options: root.navigation.catalogue.laneChoices
        onPicked: id => root.change({
                lane: id
            })
    }
    LabelPicker {
        objectName: "tag"
        iconName: "tag"
        text: qsTr("Tag")
        labels: root.navigation.catalogue.tagNames
        onPicked: name => root.change({
                tag: name
            })
    }
    LabelPicker {
        iconName: "person"
        text: qsTr("Assign")
        labels: root.navigation.catalogue.assigneeNames
        onPicked: name => root.change({
                assign: name
            })
    }
    LabelPicker {
        visible: root.navigation.goals.length > 0
        iconName: "goal"
        text: qsTr("Goal")
        labels: root.navigation.catalogue.goalNames
        takesNew: false
        onPicked: name => root.change({
                goal: name
            })
    }
    AppButton {
        objectName: "close"
        quiet: true
        iconName: "closed"
        text: qsTr("Close")
        onClicked: {
            root.change({
                close: true
            });
            root.navigation.selection = [];
        }
    }
    AppButton {
        quiet: true
        iconName: "close"
        text: qsTr("Select none")
        onClicked: root.navigation.selection = []
    }
}

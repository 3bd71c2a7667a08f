import QtQuick
import Deaddrop

// What can be done to the selected issues.
ToolStrip {
    id: root

    required property Desk desk

    function change(options: var): void {
        root.desk.change(root.desk.selection, options);
    }

    objectName: "bulk"
    visible: root.desk.selection.length > 0 && root.desk.editable
    color: Theme.selected

    PlainLabel {
        objectName: "selected"
        height: Theme.controlHeight
        leftPadding: Theme.gap
        rightPadding: Theme.gap
        text: qsTr("%1 selected").arg(root.desk.selection.length)
        font: Theme.strong
    }
    MenuButton {
        objectName: "move"
        iconName: "board"
        text: qsTr("Move")
        options: root.desk.lanes
        onPicked: id => root.change({
                lane: id
            })
    }
    LabelPicker {
        objectName: "tag"
        iconName: "tag"
        text: qsTr("Tag")
        labels: root.desk.tags
        onPicked: name => root.change({
                tag: name
            })
    }
    LabelPicker {
        iconName: "person"
        text: qsTr("Assign")
        labels: root.desk.assignees
        onPicked: name => root.change({
                assign: name
            })
    }
    LabelPicker {
        visible: root.desk.goals.length > 0
        iconName: "goal"
        text: qsTr("Goal")
        labels: root.desk.goals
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
            root.desk.selection = [];
        }
    }
    AppButton {
        quiet: true
        iconName: "close"
        text: qsTr("Select none")
        onClicked: root.desk.selection = []
    }
}

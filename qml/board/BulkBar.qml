import QtQuick
import Deaddrop

// What can be done to the selected issues.
ToolStrip {
    id: root

    required property Navigation navigation
    readonly property BulkEditor editor: BulkEditor {
        project: root.navigation.project
        navigation: root.navigation
    }

    objectName: "bulk"
    visible: root.editor.available
    color: Theme.selected

    PlainLabel {
        objectName: "selected"
        height: Theme.controlHeight
        leftPadding: Theme.gap
        rightPadding: Theme.gap
        text: qsTr("%1 selected").arg(root.editor.count)
        font: Theme.strong
    }
    MenuButton {
        objectName: "move"
        iconName: "board"
        text: qsTr("Move")
        options: root.navigation.catalogue.laneChoices
        onPicked: id => root.editor.moveTo(id)
    }
    LabelPicker {
        objectName: "tag"
        iconName: "tag"
        text: qsTr("Tag")
        labels: root.navigation.catalogue.tagNames
        onPicked: name => root.editor.tag(name)
    }
    LabelPicker {
        iconName: "person"
        text: qsTr("Assign")
        labels: root.navigation.catalogue.assigneeNames
        onPicked: name => root.editor.assign(name)
    }
    LabelPicker {
        visible: root.navigation.catalogue.goalNames.length > 0
        iconName: "goal"
        text: qsTr("Goal")
        labels: root.navigation.catalogue.goalNames
        takesNew: false
        onPicked: name => root.editor.setGoal(name)
    }
    AppButton {
        objectName: "close"
        quiet: true
        iconName: "closed"
        text: qsTr("Close")
        onClicked: root.editor.close()
    }
    AppButton {
        quiet: true
        iconName: "close"
        text: qsTr("Select none")
        onClicked: root.editor.selectNone()
    }
}

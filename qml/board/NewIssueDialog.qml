import QtQuick
import QtQuick.Layouts
import Deaddrop

FormDialog {
    id: root

    required property Navigation navigation

    function compose(lane: string, parentIssue: string): void {
        composer.lane = lane;
        composer.parentIssue = parentIssue;
        root.open();
        titleInput.forceActiveFocus();
    }

    title: composer.parentIssue === "" ? qsTr("New issue") : qsTr("New sub-issue")
    confirm: qsTr("Create issue")
    acceptable: titleInput.text.trim() !== ""
    write: composer.write
    onSubmitted: composer.file(titleInput.text, bodyBox.text, tagInput.text)

    IssueComposer {
        id: composer

        project: root.navigation.project
        navigation: root.navigation
        onFiled: {
            titleInput.clear();
            tagInput.clear();
            bodyBox.text = "";
        }
    }
    Draft {
        key: "new title"
        text: titleInput.text
        onRestored: text => titleInput.text = text
    }
    Draft {
        key: "new body"
        text: bodyBox.text
        onRestored: text => bodyBox.text = text
    }
    Field {
        label: qsTr("Title")

        Input {
            id: titleInput

            objectName: "title input"
            implicitHeight: Theme.rowHeight
            font: Theme.prose
            onAccepted: root.submit()
        }
    }
    Field {
        label: qsTr("Description")

        MarkdownEditor {
            id: bodyBox

            inputName: "body input"
            lines: 6
            placeholderText: qsTr("In Markdown. Each line like “- [ ] it works” is a criterion.")
            onSubmitted: root.submit()
            onImagePasted: Workspace.notice(qsTr("Create the issue first, and then paste the image."))

            Picker {
                options: root.navigation.catalogue.laneChoices
                current: composer.lane
                tip: qsTr("Lane")
                onPicked: id => composer.lane = id
            }
            Input {
                id: tagInput

                Layout.fillWidth: false
                Layout.preferredWidth: Theme.scaled(200)
                placeholderText: qsTr("Tags, separated by commas")
                onAccepted: root.submit()
            }
        }
    }
    Flow {
        Layout.fillWidth: true
        spacing: Theme.small

        LabelPicker {
            objectName: "new assignee"
            visible: composer.assignee === ""
            iconName: "person"
            text: qsTr("Assignee")
            labels: root.navigation.catalogue.assigneeNames
            placeholderText: qsTr("A name")
            onPicked: name => composer.assignee = name
        }
        Chip {
            height: Theme.controlHeight
            visible: composer.assignee !== ""
            iconName: "person"
            label: composer.assignee
            onClicked: composer.assignee = ""
        }
        Picker {
            objectName: "new goal picker"
            visible: root.navigation.catalogue.goalNames.length > 0
            quiet: composer.goal === ""
            iconName: "goal"
            text: Format.shortened(composer.goal, 24) || qsTr("Goal")
            options: Options.withNone(qsTr("None"), Options.named(root.navigation.catalogue.goalNames))
            current: composer.goal
            onPicked: id => composer.goal = id
        }
        PriorityPicker {
            objectName: "new priority"
            fallback: qsTr("Priority")
            current: composer.priority
            onPicked: id => composer.priority = id
        }
        DatePicker {
            objectName: "new due"
            fallback: qsTr("Due")
            value: composer.due
            onPicked: value => composer.due = value
        }
        EstimatePicker {
            objectName: "new estimate"
            fallback: qsTr("Estimate")
            value: composer.estimate
            onPicked: value => composer.estimate = value
        }
    }
}

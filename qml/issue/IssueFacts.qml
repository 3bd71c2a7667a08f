pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

ColumnLayout {
    id: root

    required property Navigation navigation
    required property ShownIssue issue
    required property FactsEditor editor
    readonly property issueDetails details: root.issue.details

    spacing: Theme.small

    CommandHandler {
        commands: root.navigation.commands
        command: Commands.Move
        enabled: root.visible
        onTriggered: lane.clicked()
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.Assign
        enabled: root.visible
        onTriggered: assigner.clicked()
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.Tag
        enabled: root.visible
        onTriggered: tagger.clicked()
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.SetGoal
        enabled: root.visible
        onTriggered: goal.clicked()
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.Link
        enabled: root.visible
        onTriggered: linkButton.clicked()
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.AddChild
        enabled: root.visible
        onTriggered: childButton.clicked()
    }

    CommandHandler {
        commands: root.navigation.commands
        command: Commands.SetPriority
        enabled: root.visible
        onTriggered: priority.clicked()
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.SetDue
        enabled: root.visible
        onTriggered: due.clicked()
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.SetEstimate
        enabled: root.visible
        onTriggered: estimate.clicked()
    }
    LinkDialog {
        id: linker

        project: root.navigation.project
    }
    Fact {
        label: qsTr("Lane")
        enabled: root.navigation.editable

        Picker {
            id: lane

            objectName: "lane picker"
            options: root.navigation.catalogue.laneChoices
            current: root.details.laneId
            fallback: root.details.closed ? qsTr("Closed") : root.details.lane
            tip: qsTr("Move to another lane (S)")
            onPicked: id => root.editor.moveTo(id)
        }
    }
    Fact {
        label: qsTr("Schedule")
        enabled: root.navigation.editable

        PriorityPicker {
            id: priority

            objectName: "priority picker"
            fallback: qsTr("Priority")
            current: root.details.priority
            tip: qsTr("Priority (P)")
            onPicked: id => root.editor.setPriority(id)
        }
        DatePicker {
            id: due

            objectName: "due picker"
            fallback: qsTr("Due")
            value: root.details.due
            tip: qsTr("Due date (U)")
            onPicked: value => root.editor.setDue(value)
        }
        EstimatePicker {
            id: estimate

            objectName: "estimate picker"
            fallback: qsTr("Estimate")
            value: root.details.estimate
            tip: qsTr("Estimate (I)")
            onPicked: value => root.editor.setEstimate(value)
        }
    }
    Fact {
        label: qsTr("Assigned")
        enabled: root.navigation.editable

        Repeater {
            model: root.details.assignees

            Chip {
                id: assignee

                required property string modelData

                height: Theme.controlHeight
                label: assignee.modelData
                onClicked: root.editor.unassign(assignee.modelData)
            }
        }
        LabelPicker {
            id: assigner

            objectName: "assign"
            tip: qsTr("Assign (A)")
            labels: root.navigation.catalogue.assigneeNames
            placeholderText: qsTr("A name")
            onPicked: name => root.editor.assign(name)
        }
    }
    Fact {
        visible: root.details.claim !== ""
        label: qsTr("Held by")

        PlainLabel {
            width: Math.min(implicitWidth, Theme.scaled(140))
            height: Theme.controlHeight
            text: Format.line(root.details.holder)
        }
        ClaimBadge {
            height: Theme.controlHeight
            claim: root.details.claim
        }
        AppButton {
            objectName: "release"
            visible: root.navigation.status.mayDecide
            quiet: true
            //: A button: take an order away from the agent that holds it.
            text: qsTr("Take back")
            tip: qsTr("Let another agent take it. The holder is told.")
            onClicked: root.editor.release()
        }
    }
    Fact {
        label: qsTr("Tags")
        enabled: root.navigation.editable

        Repeater {
            model: root.details.tags

            Chip {
                id: tag

                required property string modelData

                height: Theme.controlHeight
                label: tag.modelData
                onClicked: root.editor.untag(tag.modelData)
            }
        }
        LabelPicker {
            id: tagger

            objectName: "add tag"
            tip: qsTr("Tag (T)")
            labels: root.navigation.catalogue.tagNames
            placeholderText: qsTr("A tag")
            onPicked: name => root.editor.tag(name)
        }
    }
    Fact {
        visible: root.navigation.catalogue.goalNames.length > 0
        label: qsTr("Goal")
        enabled: root.navigation.editable

        Picker {
            id: goal

            objectName: "goal picker"
            quiet: !root.details.goal
            options: Options.withNone(qsTr("None"), Options.named(root.navigation.catalogue.goalNames))
            current: root.details.goal
            onPicked: id => root.editor.setGoal(id)
        }
    }
    Repeater {
        model: root.issue.links

        Fact {
            id: link

            required property issueLink modelData

            objectName: "link " + link.modelData.title
            label: link.modelData.isSubIssue ? qsTr("Sub-issue") : LinkKinds.title(link.modelData.kind, link.modelData.forwards)

            AppButton {
                quiet: true
                enabled: !link.modelData.isAwaited
                iconName: link.modelData.done ? "check" : "link"
                text: Format.shortened(link.modelData.caption, 33)
                tip: Format.line(link.modelData.title)
                onClicked: root.issue.openLink(link.modelData)
            }
            AppButton {
                objectName: "unlink"
                visible: link.modelData.removable
                quiet: true
                iconName: "close"
                tip: qsTr("Remove link")
                onClicked: root.editor.unlink(link.modelData)
            }
        }
    }
    Fact {
        visible: root.navigation.editable
        label: ""

        AppButton {
            id: linkButton

            objectName: "add link"
            quiet: true
            iconName: "plus"
            text: qsTr("Link")
            onClicked: linker.link(root.details.id, root.details.title, "", "")
        }
        AppButton {
            id: childButton

            objectName: "add sub-issue"
            quiet: true
            iconName: "plus"
            text: qsTr("Sub-issue")
            onClicked: root.navigation.compose("", root.details.id)
        }
    }
    Fact {
        label: qsTr("Filed")

        PlainLabel {
            width: Theme.cardWidth
            height: Theme.scaled(24)
            text: Format.line(root.details.author === "" ? Format.ago(root.details.created) : qsTr("%1 by %2").arg(Format.ago(root.details.created)).arg(root.details.author))
            color: Theme.textSecondary
        }
    }
    Fact {
        visible: root.details.imported
        //: Its value is the issue's key in the tracker that it came from.
        label: qsTr("Imported")

        PlainLabel {
            objectName: "old key"
            width: Theme.cardWidth
            height: Theme.scaled(24)
            text: root.details.origin === "" ? qsTr("With no key") : Format.line(root.details.origin)
            color: Theme.textSecondary
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

ColumnLayout {
    id: root

    required property Desk navigation
    required property var details

    function change(options: var): void {
        root.navigation.change([root.details.id], options);
    }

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

    Task {
        id: releaser

        operation: "issue release"
        announcesErrors: true
    }
    Task {
        id: unlinker

        operation: "issue link"
        announcesErrors: true
    }
    LinkDialog {
        id: linker
    }
    Fact {
        label: qsTr("Lane")
        enabled: root.navigation.editable

        Picker {
            id: lane

            objectName: "lane picker"
            options: root.navigation.catalogue.laneChoices
            current: root.details.laneId ?? ""
            fallback: root.details.closed ? qsTr("Closed") : root.details.lane ?? ""
            tip: qsTr("Move to another lane (S)")
            onPicked: id => root.change({
                    lane: id
                })
        }
    }
    Fact {
        label: qsTr("Assigned")
        enabled: root.navigation.editable

        Repeater {
            model: root.details.assignees ?? []

            Chip {
                id: assignee

                required property string modelData

                height: Theme.controlHeight
                label: assignee.modelData
                onClicked: root.change({
                    unassign: assignee.modelData
                })
            }
        }
        LabelPicker {
            id: assigner

            objectName: "assign"
            tip: qsTr("Assign (A)")
            labels: root.navigation.catalogue.assigneeNames
            placeholderText: qsTr("A name")
            onPicked: name => root.change({
                    assign: name
                })
        }
    }
    Fact {
        visible: root.details.holder !== undefined
        label: qsTr("Held by")

        PlainLabel {
            width: Math.min(implicitWidth, Theme.scaled(140))
            height: Theme.controlHeight
            text: Format.line(root.details.holder ?? "")
        }
        ClaimBadge {
            height: Theme.controlHeight
            claim: root.details.claim ?? ""
        }
        AppButton {
            objectName: "release"
            visible: root.navigation.status.mayDecide
            quiet: true
            text: qsTr("Release")
            tip: qsTr("Let another agent take it. The holder is told.")
            onClicked: releaser.run({
                ref: root.details.id
            })
        }
    }
    Fact {
        label: qsTr("Tags")
        enabled: root.navigation.editable

        Repeater {
            model: root.details.tags ?? []

            Chip {
                id: tag

                required property string modelData

                height: Theme.controlHeight
                label: tag.modelData
                onClicked: root.change({
                    untag: tag.modelData
                })
            }
        }
        LabelPicker {
            id: tagger

            objectName: "add tag"
            tip: qsTr("Tag (T)")
            labels: root.navigation.catalogue.tagNames
            placeholderText: qsTr("A tag")
            onPicked: name => root.change({
                    tag: name
                })
        }
    }
    Fact {
        visible: root.navigation.goals.length > 0
        label: qsTr("Goal")
        enabled: root.navigation.editable

        Picker {
            id: goal

            objectName: "goal picker"
            quiet: !root.details.goal
            options: Options.withNone(qsTr("None"), Options.named(root.navigation.catalogue.goalNames))
            current: root.details.goal ?? ""
            onPicked: id => root.change({
                    goal: id
                })
        }
    }
    Repeater {
        model: (root.details.links ?? []).concat(root.details.backlinks ?? []).slice(0, 60)

        Fact {
            id: link

            required property var modelData
            readonly property string other: link.modelData.repo ? link.modelData.target ?? link.modelData.source : link.modelData.id

            objectName: "link " + link.modelData.title
            label: link.modelData.target && link.modelData.kind === "parent-of" ? qsTr("Sub-issue") : LinkKinds.title(link.modelData.kind, Boolean(link.modelData.target))

            AppButton {
                quiet: true
                iconName: link.modelData.done ? "check" : "link"
                text: Format.shortened((link.modelData.repo ? link.modelData.repo + ": " : "") + link.modelData.title, 33)
                tip: Format.line(link.modelData.title)
                onClicked: {
                    if (!link.modelData.repo) {
                        root.navigation.open(link.modelData.id);
                        return;
                    }
                    root.navigation.show(Navigation.Graph);
                    root.navigation.graphRequested(root.details.id, root.details.title);
                }
            }
            AppButton {
                objectName: "unlink"
                visible: root.navigation.editable && !link.modelData.theirs
                quiet: true
                iconName: "close"
                tip: qsTr("Remove link")
                onClicked: unlinker.run({
                    ref: link.modelData.target ? root.details.id : link.other,
                    kind: link.modelData.kind,
                    target: link.modelData.target ? link.other : root.details.id,
                    remove: true
                })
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
            onClicked: linker.link({
                name: root.details.id,
                title: root.details.title
            }, null)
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
            text: Format.line(root.details.imported ? qsTr("%1, imported (%2)").arg(Format.ago(root.details.created)).arg((root.details.imported.key + " " + root.details.imported.author).trim()) : qsTr("%1 by %2").arg(Format.ago(root.details.created ?? "")).arg(root.details.author ?? ""))
            color: Theme.textSecondary
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

ColumnLayout {
    id: root

    required property var details
    required property var boards
    required property bool mayDecide
    readonly property var linkNames: ({
            "blocks": [qsTr("Blocks"), qsTr("Blocked by")],
            "parent-of": [qsTr("Parent of"), qsTr("Part of")],
            "relates": [qsTr("Relates to"), qsTr("Relates to")],
            "duplicates": [qsTr("Duplicates"), qsTr("Duplicated by")],
            "discovered-from": [qsTr("Found in"), qsTr("Led to")],
            "supersedes": [qsTr("Supersedes"), qsTr("Replaced by")]
        })
    readonly property var lanes: {
        const open = root.boards.filter(board => !board.closed);
        return [].concat(...open.map(board => board.lanes.map(lane => ({
                        id: lane.id,
                        title: open.length > 1 ? board.title + " / " + lane.title : lane.title
                    }))));
    }

    signal issueRequested(issue: string)

    spacing: Theme.gap + Theme.tiny

    Task {
        id: releaser

        operation: "issue release"
        announcesErrors: true
    }
    Task {
        id: mover

        operation: "issue move"
        announcesErrors: true
    }
    Fact {
        label: qsTr("Lane")

        Picker {
            objectName: "lane picker"
            options: root.lanes
            current: root.details.laneId ?? ""
            fallback: root.details.lane ?? ""
            tip: qsTr("Move to another lane")
            onPicked: id => mover.run({
                ref: root.details.id,
                lane: id
            })
        }
    }
    Fact {
        visible: assignees.count > 0
        label: qsTr("Assigned")

        Repeater {
            id: assignees

            model: root.details.assignees ?? []

            RowLayout {
                id: assignee

                required property string modelData

                Avatar {
                    name: assignee.modelData
                }
                PlainLabel {
                    Layout.maximumWidth: Theme.scaled(240)
                    text: Format.plain(assignee.modelData)
                }
            }
        }
    }
    Fact {
        visible: root.details.holder !== undefined
        label: qsTr("Held by")

        PlainLabel {
            width: Math.min(implicitWidth, Theme.scaled(140))
            height: Theme.controlHeight
            text: Format.plain(root.details.holder ?? "")
        }
        ClaimBadge {
            height: Theme.controlHeight
            claim: root.details.claim ?? ""
        }
        AppButton {
            objectName: "release"
            visible: root.mayDecide
            quiet: true
            text: qsTr("Release")
            tip: qsTr("Let another agent take it. The holder is told.")
            onClicked: releaser.run({
                ref: root.details.id
            })
        }
    }
    Repeater {
        model: (root.details.links ?? []).concat(root.details.backlinks ?? [])

        Fact {
            id: link

            required property var modelData

            label: root.linkNames[link.modelData.kind][link.modelData.target ? 0 : 1]

            AppButton {
                quiet: true
                iconName: link.modelData.done ? "check" : "link"
                text: Format.plain(link.modelData.title.length > 38 ? link.modelData.title.slice(0, 37) + "…" : link.modelData.title)
                onClicked: root.issueRequested(link.modelData.id)
            }
        }
    }
    Fact {
        visible: tags.count > 0
        label: qsTr("Tags")

        Repeater {
            id: tags

            model: root.details.tags ?? []

            TagChip {}
        }
    }
    Fact {
        label: qsTr("Filed")

        PlainLabel {
            width: Theme.cardWidth
            text: qsTr("%1 by %2").arg(Format.ago(root.details.created ?? "")).arg(Format.plain(root.details.author ?? ""))
            color: Theme.textSecondary
        }
    }
}

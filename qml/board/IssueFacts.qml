pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

ColumnLayout {
    id: root

    required property var details
    required property var boards
    readonly property var lanes: {
        const open = root.boards.filter(board => !board.closed);
        return [].concat(...open.map(board => board.lanes.map(lane => ({
                        id: lane.id,
                        title: open.length > 1 ? board.title + " / " + lane.title : lane.title
                    }))));
    }

    spacing: Theme.gap + Theme.tiny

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

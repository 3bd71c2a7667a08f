pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// A row of the list, under its group's heading if it is the first of that.
Column {
    id: root

    required property Desk navigation
    required property string key
    required property var item
    required property bool startsGroup
    required property bool wide
    required property bool current
    readonly property bool selected: Array.from(root.navigation.selection).includes(root.key)

    signal picked(modifiers: int)

    Rectangle {
        objectName: "group " + root.item.group
        visible: root.startsGroup
        width: root.width
        height: Theme.controlHeight
        color: Theme.sidebar

        PlainLabel {
            anchors.fill: parent
            anchors.leftMargin: Theme.margin
            text: Format.line(root.item.group || qsTr("None"))
            font: Theme.metaStrong
            color: Theme.textSecondary
        }
    }
    Rectangle {
        objectName: "row " + root.item.title
        width: root.width
        height: Theme.rowHeight
        color: root.selected || root.navigation.openId === root.key ? Theme.selected : pointer.containsMouse ? Theme.hover : "transparent"
        border.width: root.current ? 2 : 0
        border.color: Theme.accent
        Accessible.role: Accessible.ListItem
        Accessible.name: root.item.ref + " " + root.item.title

        MouseArea {
            id: pointer

            anchors.fill: parent
            hoverEnabled: true
            onClicked: mouse => root.picked(mouse.modifiers)
        }
        RowLayout {
            anchors.fill: parent
            anchors.leftMargin: Theme.padding
            anchors.rightMargin: Theme.small
            spacing: Theme.gap

            Tick {
                objectName: "select"
                focusPolicy: Qt.NoFocus
                ticked: root.selected
                Accessible.name: qsTr("Select the issue")
                onClicked: root.navigation.toggle(root.key)
            }
            Caption {
                Layout.preferredWidth: Theme.scaled(70)
                text: Format.plain(root.item.ref)
                font: Theme.code
            }
            PlainLabel {
                Layout.fillWidth: true
                text: Format.line(root.item.title)
                color: root.item.closed ? Theme.textMuted : Theme.text
            }
            Badge {
                readonly property bool doubtful: root.navigation.status.isProtected && (root.item.trust === "agent" || root.item.trust === "unverified")

                visible: root.item.blocked || doubtful
                iconName: root.item.blocked ? "offline" : "robot"
                text: root.item.blocked ? qsTr("Blocked") : root.item.trust === "agent" ? qsTr("Not approved") : qsTr("Unverified")
                ink: root.item.blocked || root.item.trust !== "agent" ? Theme.danger : Theme.warning
            }
            Repeater {
                model: root.wide ? Math.min(root.item.tags.length, 2) : 0

                TagChip {
                    required property int index

                    name: root.item.tags[index] ?? ""
                }
            }
            Repeater {
                model: root.wide ? 4 : 1

                Caption {
                    required property int index

                    Layout.preferredWidth: Theme.scaled(index < 2 ? 120 : 88)
                    Layout.leftMargin: index === 0 ? Theme.gap : 0
                    text: index === 0 ? Format.line(root.item.lane) : index === 1 ? Format.line(root.item.assignees.join(", ")) : index === 2 ? Format.age(root.item.moved, root.navigation.at) : Format.ago(root.item.created)
                    color: Theme.textSecondary
                }
            }
        }
    }
}

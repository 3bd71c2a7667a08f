pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Deaddrop

AbstractButton {
    id: root

    required property string key
    required property string ref
    required property string title
    required property string trust
    required property var tags
    required property var assignees
    required property int comments
    required property string holder
    required property string claim
    required property bool blocked
    required property string moved
    // `{commits, added, removed}`, if it has any commits.
    property var size: null
    // A past moment, or empty.
    property string now
    property bool open: false
    property bool current: false
    property bool showsTrust: true
    // Most cards have none, so each is made only when it applies.
    readonly property var marks: {
        const marks = [];
        if (root.showsTrust && (root.trust === "agent" || root.trust === "unverified"))
            marks.push(root.trust === "agent" ? ["robot", qsTr("Not approved"), Theme.warning] : ["question", qsTr("Unverified"), Theme.danger]);
        if (root.blocked)
            marks.push(["offline", qsTr("Blocked"), Theme.danger]);
        if (root.holder !== "")
            marks.push(root.claim === "stale" ? ["alert", qsTr("%1 is silent").arg(Format.shortened(root.holder, 14)), Theme.warning] : ["robot", Format.shortened(root.holder, 20), Theme.accent]);
        if (root.size)
            marks.push(["commit", root.size.added + root.size.removed > 0 ? "+" + root.size.added + " −" + root.size.removed : String(root.size.commits), Theme.textMuted]);
        if (root.comments > 0)
            marks.push(["comment", String(root.comments), Theme.textMuted]);
        return marks;
    }

    objectName: "card " + root.title
    implicitHeight: root.implicitContentHeight + 2 * root.padding
    padding: Theme.padding
    hoverEnabled: true
    focusPolicy: Qt.NoFocus
    Accessible.role: Accessible.ListItem
    Accessible.name: root.ref + " " + root.title

    contentItem: Column {
        spacing: Theme.small + Theme.tiny

        Item {
            width: root.availableWidth
            height: Theme.scaled(20)

            Caption {
                anchors.left: parent.left
                height: parent.height
                text: Format.plain(root.ref)
                font: Theme.code
            }
            Row {
                anchors.right: parent.right
                spacing: Theme.tiny

                Caption {
                    height: Theme.scaled(20)
                    rightPadding: root.assignees.length > 0 ? Theme.small : 0
                    text: Format.age(root.moved, root.now)
                    font: Theme.caption
                }
                Repeater {
                    model: Math.min(root.assignees.length, 2)

                    Avatar {
                        required property int index

                        name: root.assignees[index] ?? ""
                    }
                }
            }
        }
        PlainLabel {
            width: root.availableWidth
            text: Format.plain(root.title.slice(0, 400))
            font: Theme.strong
            wrapMode: Text.Wrap
            maximumLineCount: 2
            lineHeight: 1.15
        }
        Flow {
            width: root.availableWidth
            visible: root.tags.length + root.marks.length > 0
            spacing: Theme.small + Theme.tiny

            Repeater {
                model: Math.min(root.tags.length, 6)

                TagChip {
                    required property int index

                    name: root.tags[index] ?? ""
                }
            }
            Repeater {
                model: root.marks.length

                Badge {
                    required property int index

                    height: Theme.scaled(20)
                    iconName: root.marks[index]?.[0] ?? ""
                    text: root.marks[index]?.[1] ?? ""
                    ink: root.marks[index]?.[2] ?? Theme.textMuted
                }
            }
        }
    }
    background: Surface {
        color: root.open ? Theme.selected : Theme.surface
        border.width: root.current ? 2 : 1
        border.color: root.current ? Theme.accent : root.hovered ? Theme.control : Theme.divider
    }
}

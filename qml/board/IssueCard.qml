pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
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
    property bool open: false
    property bool current: false
    property bool showsTrust: true

    objectName: "card " + root.title
    implicitHeight: root.implicitContentHeight + 2 * root.padding
    padding: Theme.padding
    hoverEnabled: true
    focusPolicy: Qt.NoFocus
    Accessible.role: Accessible.ListItem
    Accessible.name: root.ref + " " + root.title

    contentItem: ColumnLayout {
        spacing: Theme.small + Theme.tiny

        RowLayout {
            Layout.minimumHeight: Theme.scaled(20)
            spacing: Theme.gap

            Caption {
                text: Format.plain(root.ref)
                font: Theme.code
            }
            TrustBadge {
                visible: root.showsTrust && (root.trust === "agent" || root.trust === "unverified")
                trust: root.trust
            }
            Spacer {}
            Badge {
                visible: root.comments > 0
                iconName: "comment"
                text: root.comments
            }
            Repeater {
                model: root.assignees.slice(0, 2)

                Avatar {
                    required property string modelData

                    name: modelData
                }
            }
        }
        PlainLabel {
            Layout.fillWidth: true
            text: Format.plain(root.title.slice(0, 400))
            font: Theme.strong
            wrapMode: Text.Wrap
            maximumLineCount: 2
            lineHeight: 1.15
        }
        Flow {
            Layout.fillWidth: true
            visible: root.tags.length > 0 || root.blocked || root.holder !== ""
            spacing: Theme.small

            Repeater {
                model: root.tags.slice(0, 6)

                TagChip {}
            }
            Badge {
                height: Theme.scaled(20)
                visible: root.blocked
                iconName: "offline"
                text: qsTr("Blocked")
                ink: Theme.danger
            }
            ClaimBadge {
                height: Theme.scaled(20)
                claim: root.claim
            }
        }
    }
    background: Surface {
        color: root.open ? Theme.selected : Theme.surface
        border.width: root.current ? 2 : 1
        border.color: root.current ? Theme.accent : root.hovered ? Theme.control : Theme.divider
    }
}

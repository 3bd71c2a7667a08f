pragma ComponentBehavior: Bound
import QtQuick
import Deaddrop

// Starts an order of a plan, or one relay of several.
Item {
    id: root

    required property pageBlock block
    required property bool mayAct

    signal triggered(verb: int)

    objectName: "section " + root.block.text
    height: Math.max(words.y + words.height, buttons.y + Theme.controlHeight)

    Divider {
        width: root.width
    }
    Rectangle {
        id: disc

        anchors.left: parent.left
        y: Theme.padding
        width: Theme.scaled(22)
        height: width
        radius: width / 2
        color: root.block.icon === "" ? Theme.hover : "transparent"

        PlainLabel {
            anchors.centerIn: parent
            text: root.block.label
            font: Theme.caption
        }
        Icon {
            anchors.centerIn: parent
            name: root.block.icon
        }
    }
    Column {
        id: words

        anchors.left: disc.right
        anchors.leftMargin: Theme.gap
        anchors.right: buttons.left
        y: disc.y + Theme.tiny

        Paragraph {
            width: words.width
            text: Format.plain(root.block.text)
            font: Theme.subheading
            color: root.block.isMuted ? Theme.textMuted : Theme.text
            lineHeight: 1.1
        }
        Paragraph {
            width: words.width
            visible: text !== ""
            text: Format.plain(root.block.detail)
            font: Theme.meta
            color: Theme.textMuted
        }
    }
    Row {
        id: buttons

        anchors.right: parent.right
        anchors.rightMargin: -Theme.gap
        y: Theme.gap + 1

        Repeater {
            model: root.mayAct ? root.block.verbs : []

            AppButton {
                required property verb modelData

                objectName: modelData.name
                quiet: true
                text: modelData.title
                onClicked: root.triggered(modelData.id)
            }
        }
    }
}

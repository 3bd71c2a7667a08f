import QtQuick
import QtQuick.Layouts
import Deaddrop

// A message with an icon and, at most, one thing to do about it. Hidden while it has no text.
Rectangle {
    id: root

    property string text
    property string iconName: "alert"
    property color ink: Theme.warning
    property string action
    signal triggered

    Layout.fillWidth: true
    visible: root.text !== ""
    implicitHeight: row.implicitHeight + 2 * Theme.gap
    radius: Theme.controlRadius
    color: root.ink === Theme.danger ? Theme.diffRemove : Theme.hover

    RowLayout {
        id: row

        x: Theme.padding
        y: Theme.gap
        width: root.width - Theme.padding - Theme.gap
        spacing: Theme.gap

        Icon {
            name: root.iconName
            color: root.ink
        }
        Paragraph {
            text: Format.plain(root.text)
            color: Theme.text
            lineHeight: 1.1
        }
        AppButton {
            objectName: root.objectName + " action"
            visible: root.action !== ""
            text: root.action
            onClicked: root.triggered()
        }
    }
}

import QtQuick
import QtQuick.Templates as T
import Deaddrop

// Says something in passing, at the foot of the window. It takes no clicks and no focus.
Surface {
    id: root

    objectName: "toast"
    parent: T.Overlay.overlay
    x: Math.round((parent.width - width) / 2)
    y: parent.height - height - Theme.section
    z: 10
    width: label.width + 2 * Theme.margin
    height: label.height + 2 * Theme.padding
    visible: timer.running
    color: Theme.text
    border.width: 0
    Accessible.role: Accessible.AlertMessage
    Accessible.name: label.text

    PlainLabel {
        id: label

        anchors.centerIn: parent
        width: Math.min(implicitWidth, Theme.scaled(520))
        wrapMode: Text.Wrap
        color: Theme.canvas
    }
    Timer {
        id: timer

        interval: 2500 + 40 * label.text.length
    }
    Connections {
        function onNotice(text: string): void {
            label.text = Format.plain(text);
            timer.restart();
        }

        target: Project
    }
}

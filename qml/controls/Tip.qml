import QtQuick
import QtQuick.Controls.Basic
import Deaddrop

ToolTip {
    id: root

    delay: 500
    padding: Theme.gap
    width: Math.min(root.implicitWidth, Theme.cardWidth)
    contentItem: PlainLabel {
        text: root.text
        font: Theme.meta
        wrapMode: Text.Wrap
    }
    background: Surface {
        color: Theme.overlay
        radius: Theme.controlRadius
    }
}

import QtQuick
import QtQuick.Layouts
import Deaddrop

RowLayout {
    id: root

    required property string text

    Layout.topMargin: Theme.gap
    Layout.leftMargin: Theme.gap
    Layout.minimumHeight: Theme.scaled(24)

    Caption {
        Layout.fillWidth: true
        text: root.text
        font: Theme.caption
    }
}

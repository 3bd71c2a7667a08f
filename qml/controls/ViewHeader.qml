import QtQuick
import QtQuick.Layouts
import Deaddrop

Item {
    id: root

    default property alias content: row.data
    property string title

    Layout.fillWidth: true
    implicitHeight: Theme.headerHeight

    RowLayout {
        id: row

        anchors.fill: parent
        anchors.leftMargin: Theme.margin
        anchors.rightMargin: Theme.padding
        spacing: Theme.gap

        PlainLabel {
            Layout.rightMargin: Theme.gap
            Layout.maximumWidth: Theme.cardWidth
            visible: root.title !== ""
            text: Format.plain(root.title)
            font: Theme.heading
        }
    }
    Divider {
        anchors.bottom: parent.bottom
        width: parent.width
    }
}

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Deaddrop

// A scrolling column, centred and no wider than is comfortable to read.
Flickable {
    id: root

    default property alias content: column.data
    property alias spacing: column.spacing
    property int margin: Theme.section
    property int widest: Theme.columnWidth

    Layout.fillWidth: true
    Layout.fillHeight: true
    contentHeight: column.implicitHeight + 2 * root.margin
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    ScrollBar.vertical: Scroller {}

    ColumnLayout {
        id: column

        x: Math.round((root.width - width) / 2)
        y: root.margin
        width: Math.min(root.width - 2 * root.margin, root.widest)
        spacing: Theme.padding
    }
}

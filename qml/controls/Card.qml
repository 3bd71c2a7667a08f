import QtQuick
import QtQuick.Layouts
import Deaddrop

// A surface that is as tall as the column of things in it.
Surface {
    id: root

    default property alias content: column.data
    property alias spacing: column.spacing
    property int padding: Theme.margin

    Layout.fillWidth: true
    implicitHeight: column.implicitHeight + 2 * root.padding

    ColumnLayout {
        id: column

        x: root.padding
        y: root.padding
        width: root.width - 2 * root.padding
        spacing: Theme.padding
    }
}

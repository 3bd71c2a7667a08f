import QtQuick
import QtQuick.Layouts
import Deaddrop

Rectangle {
    Layout.fillWidth: true
    implicitWidth: 1
    implicitHeight: 1
    color: Theme.divider
}

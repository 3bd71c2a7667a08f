import QtQuick
import QtQuick.Layouts

Item {
    Layout.fillWidth: true
}

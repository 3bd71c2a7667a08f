import QtQuick
import Deaddrop

AppButton {
    objectName: "undo"
    enabled: Project.canUndo
    quiet: true
    iconName: "undo"
    tip: qsTr("Undo (%1)").arg(Format.keys("Ctrl+Z"))
    onClicked: Project.undo()
}

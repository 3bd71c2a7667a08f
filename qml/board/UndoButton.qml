import QtQuick
import Deaddrop

AppButton {
    objectName: "undo"
    enabled: Workspace.current?.canUndo ?? false
    quiet: true
    iconName: "undo"
    tip: qsTr("Undo (%1)").arg(Format.keys("Ctrl+Z"))
    onClicked: Workspace.current.undo()
}

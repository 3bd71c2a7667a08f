import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Deaddrop

RowLayout {
    id: root

    property alias text: input.text
    property bool saving: false

    function takeFocus(): void {
        input.forceActiveFocus();
    }

    spacing: Theme.gap

    Input {
        id: input

        objectName: "path input"
        Accessible.name: (root.parent as Field)?.label ?? ""
    }
    AppButton {
        text: qsTr("Choose…")
        onClicked: files.open()
    }
    FileDialog {
        id: files

        fileMode: root.saving ? FileDialog.SaveFile : FileDialog.OpenFile
        onAccepted: input.text = Format.localPath(files.selectedFile)
    }
}

import QtQuick
import QtQuick.Layouts
import Deaddrop

// A box for Markdown, with a preview. Buttons of its owner's go in the row below.
ColumnLayout {
    id: root

    default property alias buttons: row.data
    property alias text: box.text
    property alias placeholderText: box.placeholderText
    property alias lines: box.lines
    property alias inputName: box.objectName
    property alias oneLine: box.oneLine
    property string error
    property string note

    signal submitted
    signal imagePasted

    function edit(): void {
        preview.checked = false;
        box.edit();
    }

    Layout.fillHeight: false
    spacing: Theme.gap
    onTextChanged: {
        if (root.text === "")
            preview.checked = false;
    }

    TextBox {
        id: box

        visible: !preview.checked
        onSubmitted: root.submitted()
        onImagePasted: root.imagePasted()
    }
    ScrollColumn {
        id: shown

        Layout.fillHeight: false
        Layout.preferredHeight: Math.min(Math.max(shown.contentHeight, box.height), Theme.scaled(280))
        visible: preview.checked
        margin: Theme.gap

        Markdown {
            objectName: "preview"
            source: preview.checked ? box.text : ""
        }
    }
    Callout {
        objectName: box.objectName + " error"
        text: root.error
        ink: Theme.danger
    }
    RowLayout {
        id: row

        spacing: Theme.small

        AppButton {
            id: preview

            objectName: "show preview"
            visible: box.text !== "" && !root.oneLine
            quiet: true
            checkable: true
            text: qsTr("Preview")
        }
        Caption {
            Layout.fillWidth: true
            text: root.note
        }
    }
}

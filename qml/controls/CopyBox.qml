import QtQuick
import QtQuick.Layouts
import Deaddrop

// Text that is meant to be pasted elsewhere.
Card {
    id: root

    required property string text

    padding: Theme.gap
    color: Theme.canvas

    RowLayout {
        Paragraph {
            Layout.leftMargin: Theme.small
            text: Format.plain(root.text)
            font: Theme.code
            color: Theme.text
            wrapMode: Text.WrapAnywhere
        }
        AppButton {
            objectName: "copy"
            Layout.alignment: Qt.AlignTop
            quiet: true
            iconName: "copy"
            tip: qsTr("Copy")
            onClicked: {
                Format.copy(root.text);
                Workspace.notice(qsTr("Copied."));
            }
        }
    }
}

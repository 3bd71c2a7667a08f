import QtQuick
import QtQuick.Layouts
import Deaddrop

ColumnLayout {
    id: root

    required property string iconName
    required property string title
    required property string text
    property string action
    signal triggered

    anchors.centerIn: parent
    width: Math.min(Theme.scaled(380), parent.width - Theme.page)
    spacing: Theme.gap

    Icon {
        Layout.alignment: Qt.AlignHCenter
        name: root.iconName
        size: Theme.page
        color: Theme.control
    }
    Paragraph {
        text: root.title
        font: Theme.heading
        color: Theme.text
        horizontalAlignment: Text.AlignHCenter
    }
    Paragraph {
        text: root.text
        horizontalAlignment: Text.AlignHCenter
    }
    AppButton {
        Layout.alignment: Qt.AlignHCenter
        Layout.topMargin: Theme.gap
        visible: root.action !== ""
        text: root.action
        onClicked: root.triggered()
    }
}

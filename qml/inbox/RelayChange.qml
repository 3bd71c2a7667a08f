import QtQuick
import QtQuick.Layouts
import Deaddrop

// One line of a relay: our word for what it does, beside its author's exact text.
RowLayout {
    id: root

    required property var modelData

    spacing: Theme.padding

    Caption {
        Layout.preferredWidth: Theme.scaled(96)
        Layout.fillWidth: !prose.visible
        Layout.alignment: Qt.AlignTop
        Layout.topMargin: Theme.tiny
        text: root.modelData.by ? qsTr("%1, by %2").arg(root.modelData.what).arg(Format.plain(root.modelData.by)) : root.modelData.what
        wrapMode: Text.Wrap
    }
    Prose {
        id: prose

        visible: root.modelData.runs.length > 0
        Layout.fillWidth: true
        Layout.alignment: Qt.AlignTop
        runs: root.modelData.runs
    }
}

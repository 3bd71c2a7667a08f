import QtQuick
import QtQuick.Layouts
import Deaddrop

// An input under its label. An Input or a TextBox in it takes that label as its name.
ColumnLayout {
    id: root

    required property string label

    Layout.fillWidth: true
    spacing: Theme.small

    PlainLabel {
        Layout.fillWidth: true
        text: Format.line(root.label)
        font: Theme.metaStrong
        color: Theme.textSecondary
    }
}

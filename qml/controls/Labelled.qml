import QtQuick
import QtQuick.Layouts
import Deaddrop

// A form's controls, with their label before them.
RowLayout {
    id: root

    required property string label

    spacing: Theme.gap

    PlainLabel {
        Layout.preferredWidth: Theme.scaled(116)
        text: Format.line(root.label)
        color: Theme.textSecondary
    }
}

import QtQuick
import QtQuick.Layouts
import Deaddrop

// Lines added and removed.
RowLayout {
    id: root

    required property int added
    required property int removed

    Layout.fillWidth: false
    spacing: Theme.small

    Caption {
        visible: root.added > 0
        text: "+" + root.added
        color: Theme.success
    }
    Caption {
        visible: root.removed > 0
        text: "−" + root.removed
        color: Theme.danger
    }
}

import QtQuick
import Deaddrop

// A choice among `{id, title}` options. The choice belongs to the owner: picking only asks for it.
AppButton {
    id: root

    required property var options
    property string current
    property string fallback

    signal picked(id: string)

    text: Format.shortened(root.options.find(option => option.id === root.current)?.title ?? root.fallback, 36)
    trailingIcon: "chevron"
    Accessible.role: Accessible.ComboBox
    onClicked: menu.open()

    ActionMenu {
        id: menu

        options: root.options
        current: root.current
        onPicked: id => root.picked(id)
    }
}

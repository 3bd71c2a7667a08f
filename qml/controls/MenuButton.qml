import QtQuick
import Deaddrop

// Opens a menu of things to do.
AppButton {
    id: root

    required property list<choice> options

    signal picked(id: string)
    signal closed

    quiet: true
    iconName: "more"
    Accessible.role: Accessible.ButtonMenu
    onClicked: menu.open()

    ActionMenu {
        id: menu

        options: root.options
        onPicked: id => root.picked(id)
        onClosed: root.closed()
    }
}

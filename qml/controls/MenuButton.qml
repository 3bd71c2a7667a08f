import QtQuick
import Deaddrop

// Opens a menu of things to do.
AppButton {
    id: root

    required property list<choice> options

    signal picked(id: string)
    signal closed

    // For a right click elsewhere, at a point in the window.
    function openAt(at: point): void {
        menu.openAt(at);
    }

    quiet: true
    iconName: "more"
    Accessible.role: Accessible.ButtonMenu
    onClicked: menu.popup(0, root.height + Theme.small)

    ActionMenu {
        id: menu

        options: root.options
        onPicked: id => root.picked(id)
        onClosed: root.closed()
    }
}

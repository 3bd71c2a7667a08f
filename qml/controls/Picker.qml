import QtQuick
import Deaddrop

// A choice among options. The choice belongs to the owner: picking only asks for it.
AppButton {
    id: root

    required property list<choice> options
    property string current
    property string fallback

    signal picked(id: string)
    signal closed

    text: Format.shortened(Options.titleOf(root.options, root.current, root.fallback), 36)
    trailingIcon: "chevron"
    Accessible.role: Accessible.ComboBox
    onClicked: menu.open()
    onActiveFocusChanged: {
        if (!root.activeFocus && !menu.visible)
            root.takesEnter = true;
    }
    Keys.onDownPressed: menu.open()

    ActionMenu {
        id: menu

        options: root.options
        current: root.current
        onPicked: id => {
            // The choice is made, so the next Enter is for the form.
            root.takesEnter = false;
            root.picked(id);
        }
        onClosed: root.closed()
    }
}

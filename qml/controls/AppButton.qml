import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Deaddrop

AbstractButton {
    id: root

    property string iconName
    property string trailingIcon
    property string tip
    property bool primary: false
    // For a primary button.
    property color fill: Theme.accentFill
    property bool quiet: false
    // If not, Enter goes on to whatever holds the button, such as a form.
    property bool takesEnter: true
    property color ink: root.primary ? Theme.textOnAccent : root.quiet ? Theme.textSecondary : Theme.text
    // Set it apart from `enabled` for a button that ignores clicks only for a moment, and should not flicker.
    property bool looksEnabled: root.enabled
    // Since the pointer came. The tip must not cover the menu that a click opens.
    property bool wasPressed: false
    readonly property color shownInk: root.looksEnabled ? root.ink : Theme.textMuted

    implicitHeight: Theme.controlHeight
    implicitWidth: root.text === "" ? Theme.controlHeight : root.implicitContentWidth + 2 * root.horizontalPadding
    horizontalPadding: root.text === "" ? 0 : root.quiet ? Theme.gap : Theme.padding
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.Button
    Accessible.name: root.text || root.tip
    onPressed: root.wasPressed = true
    onHoveredChanged: root.wasPressed = false
    Keys.onReturnPressed: event => {
        event.accepted = root.takesEnter;
        if (root.takesEnter)
            root.clicked();
    }

    contentItem: RowLayout {
        spacing: Theme.small + Theme.tiny

        Icon {
            Layout.alignment: Qt.AlignCenter
            name: root.iconName
            color: root.shownInk
        }
        PlainLabel {
            Layout.fillWidth: root.trailingIcon !== ""
            visible: root.text !== ""
            text: root.text
            font: Theme.strong
            color: root.shownInk
        }
        Icon {
            name: root.trailingIcon
            color: root.shownInk
        }
    }
    background: Rectangle {
        readonly property bool lit: root.enabled && (root.hovered || root.down)

        radius: Theme.controlRadius
        color: {
            if (root.primary)
                return root.looksEnabled ? Qt.darker(root.fill, lit ? 1.12 : 1) : Theme.hover;
            return root.checked ? Theme.selected : lit ? Theme.hover : root.quiet ? "transparent" : Theme.surface;
        }
        border.width: root.primary || root.quiet ? 0 : 1
        border.color: Theme.divider

        FocusRing {
            visible: root.visualFocus
        }
    }

    Tip {
        visible: root.hovered && root.tip !== "" && !root.wasPressed
        text: root.tip
    }
}

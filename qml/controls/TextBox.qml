import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Deaddrop

// Several lines of input. It grows up to a limit and then scrolls; Ctrl+Enter submits.
ScrollView {
    id: root

    property alias text: area.text
    property alias placeholderText: area.placeholderText
    // Its name for a screen reader.
    property string label: (root.parent as Field)?.label ?? area.placeholderText
    property int lines: 3
    // Whether Enter alone submits.
    property bool oneLine: false

    signal submitted
    // The person has pasted while the clipboard holds an image and no text.
    signal imagePasted

    function edit(): void {
        area.forceActiveFocus();
        area.cursorPosition = area.length;
    }

    Layout.fillWidth: true
    implicitHeight: Math.min(Math.max(area.implicitHeight, Theme.scaled(18 * root.lines + 16)), Theme.scaled(240))
    background: FieldFrame {
        focused: area.activeFocus
    }

    TextArea {
        id: area

        padding: Theme.gap
        leftPadding: Theme.gap
        textFormat: TextEdit.PlainText
        wrapMode: TextEdit.Wrap
        font: Theme.body
        color: Theme.text
        placeholderTextColor: Theme.textMuted
        selectionColor: Theme.accentFill
        selectedTextColor: Theme.textOnAccent
        selectByMouse: true
        Accessible.name: root.label
        Keys.onTabPressed: area.nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
        Keys.onPressed: event => {
            event.accepted = event.matches(StandardKey.Paste) && !area.canPaste && Format.canPasteImage();
            if (event.accepted)
                root.imagePasted();
        }
        Keys.onReturnPressed: event => {
            event.accepted = root.oneLine || (event.modifiers & Qt.ControlModifier) !== 0;
            if (event.accepted)
                root.submitted();
        }
    }
}

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Deaddrop

// Several lines of input. It grows up to a limit and then scrolls; Ctrl+Enter submits.
ScrollView {
    id: root

    property alias text: area.text
    property alias placeholderText: area.placeholderText
    property int lines: 3
    // Whether Enter alone submits.
    property bool oneLine: false

    signal submitted
    signal imagePasted(image: var)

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
        Accessible.name: area.placeholderText
        Keys.onTabPressed: area.nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
        Keys.onPressed: event => {
            const image = event.matches(StandardKey.Paste) && !area.canPaste ? Format.pastedImage() : {};
            event.accepted = Boolean(image.file);
            if (event.accepted)
                root.imagePasted(image);
        }
        Keys.onReturnPressed: event => {
            event.accepted = root.oneLine || (event.modifiers & Qt.ControlModifier) !== 0;
            if (event.accepted)
                root.submitted();
        }
    }
}

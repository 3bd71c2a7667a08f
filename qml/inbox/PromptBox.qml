import QtQuick
import QtQuick.Layouts
import Deaddrop

// Where the person writes the words that a verb needs. It takes the buttons' place, and leaves the page in view.
Rectangle {
    id: root

    required property InboxActions actions
    required property int inset
    readonly property prompt prompt: root.actions.prompt
    readonly property bool isOpen: root.prompt.draftKey !== ""

    signal ended

    implicitHeight: column.height + 2 * Theme.padding
    color: Theme.canvas
    onVisibleChanged: {
        if (root.visible)
            box.edit();
    }
    onIsOpenChanged: {
        if (!root.isOpen)
            root.ended();
    }
    Keys.onEscapePressed: root.actions.closePrompt()

    Draft {
        id: draft

        key: root.prompt.draftKey
        text: box.text
        onRestored: text => {
            box.text = text;
            if (root.visible)
                box.edit();
        }
    }
    Connections {
        function onSubmitted(draftKey: string): void {
            Preferences.setDraft(draftKey, "");
        }

        target: root.actions
    }
    Divider {
        width: parent.width
    }
    Column {
        id: column

        x: root.inset
        y: Theme.padding
        width: root.width - 2 * root.inset
        spacing: Theme.gap

        PlainLabel {
            width: column.width
            text: Format.line(root.prompt.label)
            font: Theme.metaStrong
        }
        TextBox {
            id: box

            objectName: "prompt input"
            width: column.width
            height: Math.min(implicitHeight, Theme.scaled(124))
            lines: 2
            label: root.prompt.label
            onSubmitted: root.actions.submit(box.text)
        }
        RowLayout {
            width: column.width
            spacing: Theme.gap

            Paragraph {
                text: root.actions.pane.hasPage ? root.prompt.explanation : qsTr("This no longer waits, so nothing can be sent. You can still copy your words.")
                font: Theme.meta
                color: Theme.textMuted
                lineHeight: 1.1
            }
            AppButton {
                objectName: "cancel"
                quiet: true
                text: qsTr("Cancel")
                onClicked: root.actions.closePrompt()
            }
            AppButton {
                objectName: "confirm"
                primary: true
                looksEnabled: root.actions.pane.hasPage && (root.prompt.mayBeEmpty || box.text.trim() !== "")
                enabled: looksEnabled && root.actions.pane.isArmed && !root.actions.deciding.busy
                text: root.prompt.confirm
                tip: Format.keys("Ctrl+Enter")
                onClicked: root.actions.submit(box.text)
            }
        }
    }
}

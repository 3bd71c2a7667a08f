pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Deaddrop

// A value that can be typed, or picked from a few usual ones. It belongs to the owner: picking only asks for it.
AppButton {
    id: root

    required property list<choice> options
    property string value
    // What the button says of the value, and what it says without one.
    property string words: root.value
    property string fallback: qsTr("None")
    property string placeholderText
    // The option that Enter takes. At -1 it takes what has been typed.
    property int highlighted: -1

    // Empty takes the value away.
    signal picked(value: string)

    function pick(value: string): void {
        popup.close();
        root.picked(value);
    }

    quiet: root.value === ""
    text: root.value === "" ? root.fallback : root.words
    Accessible.role: Accessible.ComboBox
    onClicked: {
        input.text = root.value;
        root.highlighted = -1;
        popup.open();
        input.forceActiveFocus();
        input.selectAll();
    }

    Popup {
        id: popup

        y: root.height + Theme.small
        width: Theme.scaled(220)
        margins: Theme.gap
        padding: Theme.small
        focus: true

        background: Surface {
            color: Theme.overlay
        }

        ColumnLayout {
            width: popup.availableWidth
            spacing: Theme.tiny

            Input {
                id: input

                objectName: "value input"
                placeholderText: root.placeholderText
                onTextEdited: root.highlighted = -1
                onAccepted: root.pick(root.highlighted < 0 ? input.text.trim() : root.options[root.highlighted].id)
                Keys.onDownPressed: root.highlighted = Math.min(root.highlighted + 1, root.options.length - 1)
                Keys.onUpPressed: root.highlighted = Math.max(root.highlighted - 1, -1)
            }
            Repeater {
                model: popup.visible ? root.options : []

                RowButton {
                    id: option

                    required property choice modelData
                    required property int index

                    objectName: "value " + option.text
                    text: option.modelData.title
                    current: root.highlighted === option.index
                    focusPolicy: Qt.NoFocus
                    onClicked: root.pick(option.modelData.id)

                    PlainLabel {
                        Layout.fillWidth: true
                        text: option.text
                    }
                }
            }
        }
    }
}

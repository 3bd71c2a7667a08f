pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Deaddrop

// Picks one of some names, or takes a new one.
AppButton {
    id: root

    required property list<string> labels
    property string placeholderText
    property bool takesNew: true
    readonly property list<choice> matches: Options.suggest(popup.visible ? root.labels : [], input.text, root.takesNew)
    property int highlighted: 0

    signal picked(name: string)

    function pick(index: int): void {
        const name = index >= 0 && index < root.matches.length ? root.matches[index].id : "";
        popup.close();
        if (name)
            root.picked(name);
    }

    quiet: true
    iconName: "plus"
    onClicked: {
        input.clear();
        popup.open();
        input.forceActiveFocus();
    }

    Popup {
        id: popup

        y: root.height + Theme.small
        width: Theme.scaled(240)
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

                objectName: "label input"
                placeholderText: root.placeholderText
                onTextChanged: root.highlighted = 0
                onAccepted: root.pick(root.highlighted)
                Keys.onDownPressed: root.highlighted = Math.min(root.highlighted + 1, root.matches.length - 1)
                Keys.onUpPressed: root.highlighted = Math.max(root.highlighted - 1, 0)
            }
            Repeater {
                model: root.matches

                RowButton {
                    id: match

                    required property choice modelData
                    required property int index

                    objectName: "label " + match.text
                    text: match.modelData.id
                    current: root.highlighted === match.index
                    focusPolicy: Qt.NoFocus
                    onClicked: root.pick(match.index)

                    PlainLabel {
                        Layout.fillWidth: true
                        text: Format.line(match.modelData.title)
                    }
                }
            }
        }
    }
}

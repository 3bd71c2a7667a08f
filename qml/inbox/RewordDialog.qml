pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

FormDialog {
    id: root

    required property ReadingPane pane

    function begin(order: string): void {
        form.begin(order);
        root.open();
    }

    width: Math.min(Theme.scaled(680), root.room.width - Theme.page)
    title: qsTr("Reword")
    explanation: qsTr("Once you approve, your words pass instead of the original. Invisible characters have been taken out.")
    confirm: qsTr("Use my words")
    acceptable: form.isComplete
    onSubmitted: {
        form.save();
        root.close();
    }

    Rewording {
        id: form

        pane: root.pane
    }
    ScrollColumn {
        Layout.preferredHeight: Math.min(contentHeight, root.room.height - Theme.scaled(290))
        margin: 0

        Repeater {
            model: form.texts

            Field {
                id: field

                required property wording modelData
                required property int index

                label: field.modelData.label

                TextBox {
                    id: box

                    objectName: "wording " + field.modelData.field
                    lines: field.modelData.field === "title" ? 1 : 4
                    oneLine: field.modelData.field === "title"
                    text: field.modelData.text
                    onTextChanged: form.type(field.index, box.text)
                    onSubmitted: root.submit()
                    onVisibleChanged: {
                        if (box.visible && field.index === 0)
                            box.edit();
                    }
                }
            }
        }
    }
    Callout {
        objectName: "wording findings"
        text: form.alarms
        ink: Theme.danger
    }
    AppButton {
        objectName: "restore wording"
        Layout.leftMargin: -Theme.gap
        quiet: true
        iconName: "undo"
        text: qsTr("Go back to the original")
        onClicked: {
            form.restore();
            root.close();
        }
    }
}

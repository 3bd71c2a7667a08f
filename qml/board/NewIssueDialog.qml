import QtQuick
import QtQuick.Layouts
import Deaddrop

FormDialog {
    id: root

    function compose(lanes: var, lane: string): void {
        lanePicker.options = lanes;
        lanePicker.current = lane;
        root.open();
        titleInput.forceActiveFocus();
    }

    title: qsTr("New issue")
    confirm: qsTr("Create issue")
    operation: "issue new"
    acceptable: titleInput.text.trim() !== ""
    args: ({
            title: titleInput.text,
            body: bodyBox.text,
            lane: lanePicker.current,
            tag: tagInput.text.split(",").filter(tag => tag.trim() !== "")
        })
    onSucceeded: {
        titleInput.clear();
        tagInput.clear();
        bodyBox.text = "";
    }

    Input {
        id: titleInput

        objectName: "title input"
        implicitHeight: Theme.rowHeight
        font: Theme.prose
        placeholderText: qsTr("Title")
        onAccepted: root.submit()
    }
    TextBox {
        id: bodyBox

        objectName: "body input"
        lines: 6
        placeholderText: qsTr("Description")
        onSubmitted: root.submit()
    }
    RowLayout {
        spacing: Theme.gap

        Picker {
            id: lanePicker

            options: []
            tip: qsTr("Lane")
            onPicked: id => lanePicker.current = id
        }
        Input {
            id: tagInput

            placeholderText: qsTr("Tags, separated by commas")
            onAccepted: root.submit()
        }
    }
}

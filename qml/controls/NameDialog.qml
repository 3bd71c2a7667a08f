import QtQuick
import Deaddrop

// Names and describes a board, a lane or a goal.
FormDialog {
    id: root

    signal named(name: string, description: string)

    function ask(title: string, name: string, description: string): void {
        root.title = title;
        nameInput.text = name;
        body.text = description;
        root.open();
        nameInput.forceActiveFocus();
    }

    title: ""
    confirm: qsTr("Save")
    acceptable: nameInput.text.trim() !== ""
    onSubmitted: root.named(nameInput.text, body.text)

    Field {
        label: qsTr("Name")

        Input {
            id: nameInput

            objectName: "name input"
            onAccepted: root.submit()
        }
    }
    Field {
        label: qsTr("Description")

        TextBox {
            id: body

            placeholderText: qsTr("Agents read it as a convention")
            onSubmitted: root.submit()
        }
    }
}

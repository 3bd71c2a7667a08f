import QtQuick
import Deaddrop

FormDialog {
    id: root

    required property Project project

    title: qsTr("Rename the project")
    explanation: qsTr("Every member sees the new name. Its folder and its address stay as they are.")
    confirm: qsTr("Rename")
    write: form.renaming
    acceptable: name.text.trim() !== ""
    onSubmitted: form.rename(name.text)
    onOpened: {
        name.text = root.project.name;
        name.selectAll();
        name.forceActiveFocus();
    }

    ProjectNameForm {
        id: form

        project: root.project
    }
    Field {
        label: qsTr("Name")

        Input {
            id: name

            objectName: "name input"
            maximumLength: 80
            onAccepted: root.submit()
        }
    }
}

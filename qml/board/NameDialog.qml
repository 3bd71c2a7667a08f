import QtQuick
import Deaddrop

// Names and describes a board, a lane or a goal.
FormDialog {
    id: root

    property var fixedArgs: ({})
    property string nameKey: "title"
    property var shown: ({})

    // Only what was changed is sent, so that saving a name does not adopt someone else's description.
    function ask(title: string, operation: string, fixed: var, thing: var): void {
        root.title = title;
        root.operation = operation;
        root.fixedArgs = fixed;
        root.shown = thing ?? {};
        name.text = thing?.[root.nameKey] ?? "";
        body.text = thing?.description ?? "";
        root.open();
        name.forceActiveFocus();
    }

    title: ""
    confirm: qsTr("Save")
    acceptable: name.text.trim() !== ""
    args: Object.assign({
        [root.nameKey]: name.text === root.shown[root.nameKey] ? null : name.text,
        body: body.text === root.shown.description ? null : body.text
    }, root.fixedArgs)

    Input {
        id: name

        objectName: "name input"
        placeholderText: qsTr("Name")
        onAccepted: root.submit()
    }
    TextBox {
        id: body

        placeholderText: qsTr("Description. Agents read it as a convention.")
        onSubmitted: root.submit()
    }
}

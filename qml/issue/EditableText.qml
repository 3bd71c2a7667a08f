import QtQuick
import QtQuick.Layouts
import Deaddrop

// An issue's title or description, which can be edited where it stands. The draft outlasts syncs and restarts.
ColumnLayout {
    id: root

    default property alias display: shown.data
    required property Desk navigation
    required property string issue
    // "title" or "body".
    required property string field
    required property string value
    // Whether saving would make an agent's unapproved words the person's own.
    required property bool adopts
    // The value that the edit began from, or null when there is no edit.
    property var base: null
    readonly property bool editing: root.base !== null && root.navigation.editable

    signal imagePasted(image: var)

    function edit(): void {
        if (root.base === null) {
            root.base = root.value;
            editor.text = root.value;
        }
        editor.edit();
    }

    function finish(): void {
        root.base = null;
        saver.clear();
        pencil.forceActiveFocus();
    }

    function save(): void {
        if (editor.text === root.value)
            root.finish();
        else
            saver.run({
                ref: root.issue,
                [root.field]: editor.text
            });
    }

    objectName: root.field + " field"
    spacing: Theme.gap

    Draft {
        key: root.issue === "" ? "" : root.field + " " + root.issue
        text: root.base === null ? "" : JSON.stringify([root.base, editor.text])
        onRestored: text => {
            const draft = JSON.parse(text || "[null, \"\"]");
            root.base = draft[0];
            editor.text = draft[1];
            saver.clear();
        }
    }
    Task {
        id: saver

        operation: "issue edit"
        onSucceeded: reply => {
            if (reply.id === root.issue)
                root.finish();
        }
    }
    RowLayout {
        visible: !root.editing
        spacing: 0

        ColumnLayout {
            id: shown
        }
        AppButton {
            id: pencil

            objectName: "edit"
            Layout.alignment: Qt.AlignTop
            Layout.topMargin: -Theme.small
            visible: root.navigation.editable
            quiet: true
            iconName: "edit"
            tip: root.field === "title" ? qsTr("Rename (F2)") : qsTr("Edit the description (E)")
            onClicked: root.edit()
        }
    }
    Callout {
        objectName: "conflict"
        text: root.editing && root.base !== root.value && editor.text !== root.value ? qsTr("Someone changed this while you were editing. Saving replaces their version: “%1”").arg(Format.shortened(root.value, 300)) : ""
    }
    Callout {
        iconName: "eye"
        text: root.editing && root.adopts && root.navigation.status.mayDecide ? qsTr("Nobody has approved this text. Whatever you save reaches the gatekeeper as your own words.") : ""
    }
    MarkdownEditor {
        id: editor

        visible: root.editing
        inputName: root.field + " editor"
        lines: root.field === "title" ? 1 : 6
        oneLine: root.field === "title"
        placeholderText: root.field === "title" ? qsTr("Title") : qsTr("Description, in Markdown")
        error: saver.problem.text
        onSubmitted: root.save()
        onImagePasted: image => root.imagePasted(image)

        AppButton {
            quiet: true
            text: qsTr("Cancel")
            onClicked: root.finish()
        }
        AppButton {
            objectName: "save"
            primary: true
            text: qsTr("Save")
            enabled: !saver.busy
            onClicked: root.save()
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Deaddrop

// An issue's title or description, which can be edited where it stands. The draft outlasts syncs and restarts.
ColumnLayout {
    id: root

    default property alias display: shown.data
    required property Navigation navigation
    required property string issue
    // "title" or "body".
    required property string field
    required property string value
    // Whether saving would make an agent's unapproved words the person's own.
    required property bool adopts
    readonly property bool editing: change.begun && root.navigation.editable

    signal imagePasted

    function edit(): void {
        change.begin();
        editor.edit();
    }

    objectName: root.field + " field"
    spacing: Theme.gap

    IssueTextEditor {
        id: change

        project: root.navigation.project
        issue: root.issue
        isTitle: root.field === "title"
        value: root.value
        text: editor.text
        onTextReplaced: text => editor.text = text
        onEnded: pencil.forceActiveFocus()
    }
    Draft {
        key: root.issue === "" ? "" : root.field + " " + root.issue
        text: change.draft
        onRestored: text => change.restore(text)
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
        text: root.editing && change.conflicts ? qsTr("Someone changed this while you were editing. Saving replaces their version: “%1”").arg(Format.shortened(root.value, 300)) : ""
    }
    Callout {
        iconName: "eye"
        text: root.editing && root.adopts ? qsTr("Nobody has approved this text. Whatever you save reaches the gatekeeper as your own words.") : ""
    }
    MarkdownEditor {
        id: editor

        visible: root.editing
        inputName: root.field + " editor"
        lines: root.field === "title" ? 1 : 6
        oneLine: root.field === "title"
        placeholderText: root.field === "title" ? qsTr("Title") : qsTr("Description, in Markdown")
        error: change.saving.problem.text
        onSubmitted: change.save()
        onImagePasted: root.imagePasted()

        AppButton {
            quiet: true
            text: qsTr("Cancel")
            onClicked: change.end()
        }
        AppButton {
            objectName: "save"
            primary: true
            text: qsTr("Save")
            enabled: !change.saving.busy
            onClicked: change.save()
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

ColumnLayout {
    id: root

    required property Navigation navigation
    required property ShownIssue issue
    required property string key
    required property string author
    required property string body
    required property string trust
    required property string time
    required property bool edited
    required property bool changeable
    property bool editing: false

    objectName: "comment " + root.body
    spacing: Theme.small

    RowLayout {
        Layout.minimumHeight: Theme.scaled(24)
        spacing: Theme.gap

        Avatar {
            name: root.author
        }
        PlainLabel {
            Layout.maximumWidth: Theme.scaled(150)
            text: Format.line(root.author)
            font: Theme.strong
        }
        Caption {
            Layout.fillWidth: true
            text: root.edited ? qsTr("edited %1").arg(Format.ago(root.time)) : Format.ago(root.time)
        }
        TrustBadge {
            trust: root.trust
        }
        MenuButton {
            objectName: "comment menu"
            visible: root.changeable
            implicitHeight: Theme.scaled(24)
            tip: qsTr("Change this comment")
            options: Options.of(["edit", qsTr("Edit"), "delete", qsTr("Delete")])
            onPicked: id => {
                root.editing = id === "edit";
                if (!root.editing)
                    changer.remove();
            }
        }
    }
    CommentEditor {
        id: changer

        project: root.navigation.project
        comment: root.key
        onSaved: root.editing = false
    }
    Markdown {
        Layout.leftMargin: Theme.scaled(20) + Theme.gap
        visible: !root.editing
        source: root.body
        mentions: root.issue.mentions
        onIssueRequested: issue => root.navigation.open(issue)
    }
    Repeater {
        model: root.editing ? 1 : 0

        MarkdownEditor {
            id: editor

            required property int index

            inputName: "comment editor"
            error: changer.saving.problem.text
            onSubmitted: changer.save(editor.text)
            Component.onCompleted: {
                changer.saving.clear();
                editor.text = root.body;
                editor.edit();
            }

            AppButton {
                quiet: true
                text: qsTr("Cancel")
                onClicked: root.editing = false
            }
            AppButton {
                objectName: "save"
                primary: true
                text: qsTr("Save")
                onClicked: editor.submitted()
            }
        }
    }
}

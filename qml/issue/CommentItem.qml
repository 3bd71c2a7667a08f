pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

ColumnLayout {
    id: root

    required property Desk navigation
    required property var mentions
    required property string key
    required property string author
    required property string body
    required property string trust
    required property string time
    required property bool edited
    required property bool mine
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
            visible: root.mine && root.navigation.editable
            implicitHeight: Theme.scaled(24)
            tip: qsTr("Change this comment")
            options: Options.of(["edit", qsTr("Edit"), "delete", qsTr("Delete")])
            onPicked: id => {
                root.editing = id === "edit";
                if (!root.editing)
                    deleter.run({
                        id: root.key
                    });
            }
        }
    }
    Task {
        id: deleter

        operation: "comment delete"
        announcesErrors: true
    }
    Markdown {
        Layout.leftMargin: Theme.scaled(20) + Theme.gap
        visible: !root.editing
        source: root.body
        mentions: root.mentions
        onIssueRequested: issue => root.navigation.open(issue)
    }
    Repeater {
        model: root.editing ? 1 : 0

        MarkdownEditor {
            id: editor

            required property int index

            inputName: "comment editor"
            error: saver.problem.text
            onSubmitted: saver.run({
                id: root.key,
                text: editor.text
            })
            Component.onCompleted: {
                editor.text = root.body;
                editor.edit();
            }

            Task {
                id: saver

                operation: "comment edit"
                onSucceeded: root.editing = false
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

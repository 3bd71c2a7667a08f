pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

Flow {
    id: root

    required property AttachmentListModel images
    required property AttachmentEditor editor

    Layout.fillWidth: true
    visible: root.images.count > 0
    spacing: Theme.gap

    Repeater {
        model: root.images

        RowButton {
            id: thumbnail

            required property string key
            required property string name
            required property bool deletable

            objectName: "attachment " + thumbnail.text
            width: Theme.scaled(128)
            height: Theme.scaled(88)
            padding: Theme.small
            text: thumbnail.name
            onClicked: {
                viewer.attachment = thumbnail.key;
                viewer.title = thumbnail.name;
                viewer.deletable = thumbnail.deletable;
                viewer.open();
            }

            AttachmentImage {
                id: picture

                objectName: "picture"
                Layout.fillWidth: true
                Layout.fillHeight: true
                project: root.editor.project
                attachment: thumbnail.key

                Paragraph {
                    anchors.fill: parent
                    text: picture.error
                    font: Theme.caption
                }
            }
        }
    }
    FormDialog {
        id: viewer

        property string attachment
        property bool deletable: false

        width: Math.min(Theme.scaled(900), parent.width - Theme.page)
        title: ""
        confirm: viewer.deletable ? qsTr("Delete it") : ""
        write: root.editor.removing
        onSubmitted: root.editor.remove(viewer.attachment)

        AttachmentImage {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(implicitHeight, viewer.parent.height * 0.6)
            project: root.editor.project
            attachment: viewer.attachment
        }
    }
}

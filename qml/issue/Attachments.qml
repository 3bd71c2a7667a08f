pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

Flow {
    id: root

    required property string issue
    required property var images
    required property bool editable
    readonly property string error: adder.problem.text
    property var viewed: ({})

    function add(image: var): void {
        adder.run(Object.assign({
            ref: root.issue
        }, image));
    }

    function addFile(file: url): void {
        root.add({
            file: Format.localPath(file)
        });
    }

    Layout.fillWidth: true
    visible: root.images.length > 0
    spacing: Theme.gap
    onIssueChanged: adder.clear()

    Task {
        id: adder

        operation: "attachment add"
        queues: true
    }
    Repeater {
        model: Math.min(root.images.length, 40)

        RowButton {
            id: thumbnail

            required property int index
            readonly property var image: root.images[thumbnail.index] ?? ({})

            objectName: "attachment " + thumbnail.text
            width: Theme.scaled(128)
            height: Theme.scaled(88)
            padding: Theme.small
            text: thumbnail.image.name ?? ""
            onClicked: {
                root.viewed = thumbnail.image;
                viewer.open();
            }

            AttachmentImage {
                id: picture

                objectName: "picture"
                Layout.fillWidth: true
                Layout.fillHeight: true
                attachment: thumbnail.image.id ?? ""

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

        width: Math.min(Theme.scaled(900), parent.width - Theme.page)
        title: root.viewed.name ?? ""
        confirm: root.viewed.mine && root.editable ? qsTr("Delete it") : ""
        operation: "attachment delete"
        args: ({
                id: root.viewed.id
            })

        AttachmentImage {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(implicitHeight, viewer.parent.height * 0.6)
            attachment: root.viewed.id ?? ""
        }
    }
}

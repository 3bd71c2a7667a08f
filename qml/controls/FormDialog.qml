import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import QtQuick.Templates as T
import Deaddrop

// A modal form that makes one write. It stays open, with what was typed, until that succeeds.
Popup {
    id: root

    default property alias content: fields.data
    // There is no parent while the workspace is being closed.
    readonly property size room: root.parent ? Qt.size(root.parent.width, root.parent.height) : Qt.size(0, 0)
    required property string title
    // Empty for a dialog that only shows something.
    required property string confirm
    // Needed only where the dialog is no item's child.
    property Item host: null
    property string explanation
    // What the form waits on. Start it from `submitted`.
    property Write write: task
    // For a form that names its operation instead, with `args`.
    property alias operation: task.operation
    property bool acceptable: true
    // Whether confirming does something that cannot be undone.
    property bool destructive: false
    property var args: ({})
    signal submitted
    // With the reply of a named operation.
    signal succeeded(reply: var)

    function submit(): void {
        if (!root.acceptable)
            return;
        root.submitted();
        if (task.operation !== "")
            task.run(root.args);
    }

    parent: root.host ? root.host.T.Overlay.overlay : T.Overlay.overlay
    x: Math.round((root.room.width - width) / 2)
    y: Math.round(Math.max(Theme.margin, (root.room.height - height) / 3))
    width: Math.min(Theme.scaled(560), root.room.width - Theme.page)
    padding: Theme.section
    modal: true
    focus: true
    closePolicy: Popup.CloseOnEscape
    onAboutToShow: root.write.clear()
    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }
    background: Surface {
        color: Theme.overlay
        radius: Theme.dialogRadius
    }

    ColumnLayout {
        width: root.availableWidth
        spacing: Theme.padding
        LayoutMirroring.enabled: Theme.mirrored
        LayoutMirroring.childrenInherit: true
        Accessible.role: Accessible.Dialog
        Accessible.name: root.title

        Paragraph {
            text: Format.plain(root.title)
            font: Theme.heading
            color: Theme.text
        }
        Paragraph {
            visible: root.explanation !== ""
            text: root.explanation
        }
        ColumnLayout {
            id: fields

            visible: fields.children.length > 0
            spacing: Theme.padding
        }
        ProblemCallout {
            objectName: "form error"
            problem: root.write.problem
        }
        RowLayout {
            Layout.topMargin: Theme.small
            spacing: Theme.gap

            Spacer {}
            AppButton {
                objectName: "cancel"
                text: root.confirm === "" ? qsTr("Close") : qsTr("Cancel")
                onClicked: root.close()
            }
            AppButton {
                objectName: "confirm"
                visible: root.confirm !== ""
                text: root.confirm
                primary: true
                fill: root.destructive ? Theme.dangerFill : Theme.accentFill
                enabled: root.acceptable && !root.write.busy
                onClicked: root.submit()
            }
        }
        Task {
            id: task

            onSucceeded: reply => root.succeeded(reply)
        }
        Connections {
            function onFinished(): void {
                root.close();
            }

            target: root.write
        }
    }
}

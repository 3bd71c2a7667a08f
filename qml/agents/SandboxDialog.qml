pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Deaddrop

// The files for one agent's sandbox, or for a gatekeeper's client, as they are typed.
FormDialog {
    id: root

    required property Project project
    property bool forGatekeeper: false
    readonly property bool hasFiles: form.fileNames.length > 0

    function start(gatekeeper: string): void {
        root.forGatekeeper = gatekeeper !== "";
        form.shown = 0;
        nameInput.text = gatekeeper;
        root.open();
        nameInput.forceActiveFocus();
    }

    width: Math.min(Theme.columnWidth, parent.width - Theme.page)
    title: root.forGatekeeper ? qsTr("Connect %1").arg(nameInput.text) : qsTr("Sandbox an agent")
    confirm: qsTr("Save the files…")
    acceptable: root.hasFiles
    onSubmitted: folders.open()

    SandboxForm {
        id: form

        project: root.project
        active: root.visible
        name: nameInput.text
        url: urlInput.text
        pushTo: pushInput.text
        readFrom: readInput.text
        onSaved: folder => {
            root.close();
            Workspace.notice(qsTr("Saved in %1.").arg(folder));
        }
    }
    FolderDialog {
        id: folders

        onAccepted: form.save(Format.localPath(folders.selectedFolder))
    }
    GridLayout {
        visible: !root.forGatekeeper
        columns: 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        Input {
            id: nameInput

            placeholderText: qsTr("The agent's name")
        }
        Input {
            id: urlInput

            objectName: "workflow address"
            placeholderText: qsTr("This repository's https address, if not origin's")
        }
        Input {
            id: pushInput

            objectName: "push addresses"
            placeholderText: qsTr("Repositories it may push to (https addresses)")
        }
        Input {
            id: readInput

            placeholderText: qsTr("Repositories it may only read")
        }
    }
    Callout {
        objectName: "kit error"
        text: form.saving.problem.text || form.problem.text
    }
    RowLayout {
        visible: root.hasFiles
        spacing: Theme.small

        Repeater {
            model: form.fileNames.length

            AppButton {
                id: tab

                required property int index

                objectName: "file " + tab.text
                quiet: true
                checked: form.shown === tab.index
                text: form.fileNames[tab.index] ?? ""
                onClicked: form.shown = tab.index
            }
        }
    }
    Paragraph {
        visible: root.hasFiles
        text: form.purpose
        font: Theme.meta
    }
    ScrollColumn {
        Layout.preferredHeight: Math.min(Theme.scaled(300), root.parent.height * 0.35)
        visible: root.hasFiles
        margin: 0

        CopyBox {
            objectName: "kit file"
            text: form.content
        }
    }
}

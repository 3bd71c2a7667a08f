pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Deaddrop

// The files for one agent's sandbox, or for a gatekeeper's client, as they are typed.
FormDialog {
    id: root

    property bool forGatekeeper: false
    property int shown: 0
    readonly property var files: query.error === "" && query.active ? query.fields.files ?? [] : []
    readonly property var request: {
        const addresses = text => text.split(/[\s,]+/).filter(Boolean);
        const request = {
            name: nameInput.text,
            push: addresses(pushInput.text),
            read: addresses(readInput.text)
        };
        if (urlInput.text.trim() !== "")
            request.url = urlInput.text.trim();
        return request;
    }

    function start(gatekeeper: string): void {
        root.forGatekeeper = gatekeeper !== "";
        root.shown = 0;
        nameInput.text = gatekeeper;
        root.open();
        nameInput.forceActiveFocus();
    }

    width: Math.min(Theme.columnWidth, parent.width - Theme.page)
    title: root.forGatekeeper ? qsTr("Connect %1").arg(nameInput.text) : qsTr("Sandbox an agent")
    confirm: qsTr("Save the files…")
    acceptable: root.files.length > 0
    onSubmitted: folders.open()

    LiveQuery {
        id: query

        operation: "sandbox"
        active: root.visible && nameInput.text.trim() !== ""
        args: root.request
    }
    Task {
        id: saver

        operation: "sandbox"
        onSucceeded: reply => {
            root.close();
            Workspace.notice(qsTr("Saved in %1.").arg(reply.folder));
        }
    }
    FolderDialog {
        id: folders

        onAccepted: saver.run(Object.assign({
            out: Format.localPath(folders.selectedFolder)
        }, root.request))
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
        text: saver.problem.text || (query.active ? query.error : "")
    }
    RowLayout {
        visible: root.files.length > 0
        spacing: Theme.small

        Repeater {
            model: root.files.length

            AppButton {
                id: tab

                required property int index

                objectName: "file " + tab.text
                quiet: true
                checked: root.shown === tab.index
                text: root.files[tab.index]?.name ?? ""
                onClicked: root.shown = tab.index
            }
        }
    }
    Paragraph {
        visible: root.files.length > 0
        text: root.files[root.shown]?.purpose ?? ""
        font: Theme.meta
    }
    ScrollColumn {
        Layout.preferredHeight: Math.min(Theme.scaled(300), root.parent.height * 0.35)
        visible: root.files.length > 0
        margin: 0

        CopyBox {
            objectName: "kit file"
            text: root.files[root.shown]?.content ?? ""
        }
    }
}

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
        clientPicker.current = "claude";
        nameInput.text = gatekeeper;
        root.open();
        nameInput.forceActiveFocus();
    }

    width: Math.min(Theme.columnWidth, parent.width - Theme.page)
    title: root.forGatekeeper ? qsTr("Connect %1").arg(nameInput.text) : qsTr("Save a sandbox kit")
    explanation: root.forGatekeeper ? "" : qsTr("The files that run one agent in a sandbox of yours. Save them in an empty folder. With a client chosen, they include a secret ticket by which the agent joins.")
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
        role: rolePicker.current
        client: clientPicker.current
        engine: enginePicker.current
        onSaved: notice => {
            root.close();
            Workspace.notice(notice);
        }
    }
    FolderDialog {
        id: folders

        onAccepted: form.save(Format.localPath(folders.selectedFolder))
    }
    RowLayout {
        spacing: Theme.gap

        Field {
            visible: !root.forGatekeeper
            label: qsTr("Role")

            Picker {
                id: rolePicker

                options: Options.of(["agent", Roles.title("agent"), "auditor", Roles.title("auditor")])
                current: "agent"
                onPicked: id => rolePicker.current = id
            }
        }
        Field {
            label: qsTr("Client")

            Picker {
                id: clientPicker

                objectName: "client picker"
                options: form.clients(root.forGatekeeper)
                onPicked: id => {
                    form.shown = 0;
                    clientPicker.current = id;
                }
            }
        }
        Field {
            visible: !root.forGatekeeper && clientPicker.current !== ""
            label: qsTr("Sandbox")

            Picker {
                id: enginePicker

                objectName: "engine picker"
                options: Options.of(["openshell", qsTr("In OpenShell"), "container", qsTr("In a container"), "srt", qsTr("In sandbox-runtime, on this machine")])
                current: "openshell"
                onPicked: id => {
                    form.shown = 0;
                    enginePicker.current = id;
                }
            }
        }
    }
    GridLayout {
        visible: !root.forGatekeeper
        columns: 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        Field {
            label: qsTr("The agent's name")

            Input {
                id: nameInput
            }
        }
        Field {
            label: qsTr("The project's https address")

            Input {
                id: urlInput

                objectName: "workflow address"
                placeholderText: qsTr("Only if it is reached by SSH")
            }
        }
        Field {
            label: qsTr("Repositories that it may push to")

            Input {
                id: pushInput

                objectName: "push addresses"
                placeholderText: qsTr("https addresses")
            }
        }
        Field {
            label: qsTr("Repositories that it may only read")

            Input {
                id: readInput

                placeholderText: qsTr("https addresses")
            }
        }
    }
    ProblemCallout {
        objectName: "kit error"
        problem: form.saving.problem.text !== "" ? form.saving.problem : form.problem
    }
    Flow {
        Layout.fillWidth: true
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

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// Sets up a gatekeeper, or a sandboxed agent or auditor, and starts it.
FormDialog {
    id: root

    required property Project project
    required property bool isOnShow
    readonly property bool isSandboxed: form.role !== "gatekeeper"
    property bool showsMore: false

    signal saved(name: string)

    function begin(role: string): void {
        form.begin(role);
        root.open();
    }
    function edit(name: string): void {
        form.edit(name);
        root.open();
    }

    title: form.isNew ? qsTr("Start on this machine") : qsTr("Settings of %1").arg(form.name)
    confirm: form.isNew ? qsTr("Start") : qsTr("Save and start")
    write: form.saving
    acceptable: form.acceptable
    onSubmitted: form.save()
    onOpened: keyInput.forceActiveFocus()

    RunnerForm {
        id: form

        project: root.project
        active: root.isOnShow
        onSaved: name => root.saved(name)
    }
    ScrollColumn {
        Layout.preferredHeight: Math.min(contentHeight, root.room.height - Theme.scaled(220))
        margin: 0
        spacing: Theme.gap

        Labelled {
            visible: form.isNew
            label: qsTr("Role and name")

            Picker {
                objectName: "role picker"
                options: Options.of(["gatekeeper", Roles.title("gatekeeper"), "agent", Roles.title("agent"), "auditor", Roles.title("auditor")])
                current: form.role
                Accessible.description: qsTr("Role")
                onPicked: id => form.role = id
            }
            Input {
                id: nameInput

                objectName: "runner name"
                text: form.name
                Accessible.name: qsTr("Name")
                onTextEdited: form.name = nameInput.text
                onAccepted: root.submit()
            }
        }
        Labelled {
            label: qsTr("Client")

            Picker {
                objectName: "client picker"
                options: form.clients
                current: form.client
                Accessible.description: qsTr("Client")
                onPicked: id => form.client = id
            }
            Spacer {}
            AppButton {
                objectName: "more settings"
                visible: !modelRow.visible
                quiet: true
                text: qsTr("Choose the model…")
                onClicked: root.showsMore = true
            }
        }
        Labelled {
            id: modelRow

            visible: root.showsMore || form.model !== "" || form.modelUrl !== ""
            label: qsTr("Model")

            Input {
                id: modelInput

                text: form.model
                placeholderText: qsTr("The client's usual one")
                Accessible.name: qsTr("Model")
                onTextEdited: {
                    root.showsMore = true;
                    form.model = modelInput.text;
                }
                onAccepted: root.submit()
            }
        }
        Labelled {
            visible: modelRow.visible
            label: qsTr("Model's address")

            Input {
                id: addressInput

                objectName: "model address"
                text: form.modelUrl
                placeholderText: qsTr("The client's usual one")
                Accessible.name: qsTr("Model's address")
                onTextEdited: {
                    root.showsMore = true;
                    form.modelUrl = addressInput.text;
                }
                onAccepted: root.submit()
            }
        }
        Labelled {
            label: qsTr("Model's key")

            Input {
                id: keyInput

                objectName: "model key"
                text: form.modelKey
                echoMode: TextInput.Password
                placeholderText: form.keyHint
                Accessible.name: qsTr("Model's key")
                onTextEdited: form.modelKey = keyInput.text
                onAccepted: root.submit()
            }
        }
        Labelled {
            visible: form.needsUrl
            label: qsTr("Project's address")

            Input {
                id: urlInput

                text: form.url
                placeholderText: qsTr("Its https address, since a sandbox cannot use SSH")
                onTextEdited: form.url = urlInput.text
                onAccepted: root.submit()
            }
        }
        Labelled {
            visible: root.isSandboxed
            label: qsTr("Git token")

            Input {
                id: tokenInput

                objectName: "git token"
                text: form.gitToken
                echoMode: TextInput.Password
                placeholderText: form.tokenHint
                Accessible.name: qsTr("Git token")
                onTextEdited: form.gitToken = tokenInput.text
                onAccepted: root.submit()
            }
        }
        Repeater {
            model: root.isSandboxed ? form.repositories.length : 0

            Labelled {
                id: repository

                required property int index
                readonly property choice linked: form.repositories[repository.index]

                label: repository.linked.title

                Picker {
                    objectName: "access " + repository.linked.title
                    options: Options.of(["push", qsTr("May read and push"), "read", qsTr("May only read"), "none", qsTr("No access")])
                    current: Array.from(form.access)[repository.index] ?? "none"
                    onPicked: id => form.allow(repository.linked.id, id)
                }
                Spacer {}
            }
        }
        Paragraph {
            Layout.topMargin: Theme.gap
            objectName: "grants"
            text: Format.plain(form.summary)
            font: Theme.meta
        }
        Callout {
            iconName: "branch"
            text: form.role === "agent" && form.repositories.length === 0 && form.obstacle.text === "" ? qsTr("No code repository is linked by an https address, so it will have none to work in.") : ""
        }
    }
    ProblemCallout {
        objectName: "obstacle"
        problem: form.obstacle
    }
}

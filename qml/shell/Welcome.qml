pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Deaddrop

Item {
    id: root

    ColumnLayout {
        anchors.centerIn: parent
        width: Math.min(Theme.scaled(520), root.width - Theme.page)
        spacing: Theme.padding

        Icon {
            Layout.alignment: Qt.AlignHCenter
            name: "logo"
            size: Theme.scaled(56)
        }
        PlainLabel {
            Layout.alignment: Qt.AlignHCenter
            text: "Deaddrop"
            font: Theme.title
        }
        Paragraph {
            text: qsTr("Track the work of sandboxed agents, with Git as the only channel. Nothing reaches your gatekeeper, and nothing it writes leaves, until you approve it.")
            font: Theme.prose
            horizontalAlignment: Text.AlignHCenter
        }
        RowLayout {
            Layout.alignment: Qt.AlignHCenter
            Layout.topMargin: Theme.padding
            enabled: !Workspace.opening
            spacing: Theme.gap

            AppButton {
                objectName: "try demo"
                implicitHeight: Theme.rowHeight
                text: qsTr("Try the demo")
                iconName: "play"
                primary: true
                onClicked: Workspace.openDemo()
            }
            AppButton {
                objectName: "new project"
                implicitHeight: Theme.rowHeight
                text: qsTr("New project…")
                iconName: "plus"
                onClicked: {
                    name.clear();
                    remote.clear();
                    founder.open();
                    name.forceActiveFocus();
                }
            }
            AppButton {
                implicitHeight: Theme.rowHeight
                text: qsTr("Open a folder…")
                iconName: "folder"
                onClicked: folders.open()
            }
        }
        RowLayout {
            enabled: !Workspace.opening
            spacing: Theme.gap

            Input {
                id: address

                objectName: "project address"
                placeholderText: qsTr("Or paste an invitation, or a repository's URL")
                onAccepted: Workspace.openAddress(address.text)
            }
            AppButton {
                text: qsTr("Open")
                enabled: address.text.trim() !== ""
                onClicked: Workspace.openAddress(address.text)
            }
        }
        Callout {
            objectName: "opening"
            text: Workspace.opening ? Workspace.progress || qsTr("Opening…") : ""
            iconName: "sync"
            ink: Theme.accent
            action: qsTr("Cancel")
            onTriggered: Workspace.cancel()
        }
        ProblemCallout {
            objectName: "open error"
            problem: Workspace.problem
            ink: action === "" ? Theme.danger : Theme.warning
        }
        ColumnLayout {
            visible: Preferences.recent.length > 0 && !Workspace.opening
            spacing: 0

            NavHeading {
                text: qsTr("Recent")
            }
            Repeater {
                model: Options.titled(Preferences.recent, Preferences.projectNames)

                RowButton {
                    id: project

                    required property choice modelData
                    required property int index

                    visible: project.index < 4
                    objectName: "recent " + project.text
                    text: project.modelData.title
                    onClicked: Workspace.open(project.modelData.id)

                    PlainLabel {
                        text: Format.shortened(project.text, 30)
                        font: Theme.strong
                    }
                    Caption {
                        Layout.fillWidth: true
                        text: Format.line(project.modelData.id)
                        elide: Text.ElideLeft
                    }
                }
            }
        }
    }
    AppButton {
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: Theme.gap
        quiet: true
        iconName: "settings"
        text: qsTr("Settings")
        onClicked: settings.open()
    }
    SettingsDialog {
        id: settings

        onAwayRequested: away.open()
    }
    AwayDialog {
        id: away
    }
    FormDialog {
        id: founder

        title: qsTr("New project")
        explanation: qsTr("Agents reach it through a Git server. Make an empty repository there and paste its address, or leave that out to keep the project on this machine.")
        confirm: qsTr("Create")
        acceptable: name.text.trim() !== ""
        onSubmitted: {
            founder.close();
            if (person.text.trim() !== "")
                Preferences.name = person.text.trim();
            Workspace.createNew(name.text, remote.text);
        }

        Field {
            label: qsTr("Name")

            Input {
                id: name

                objectName: "project name"
                onAccepted: founder.submit()
            }
        }
        Field {
            label: qsTr("The empty repository's address (optional)")

            Input {
                id: remote

                objectName: "project remote"
                onAccepted: founder.submit()
            }
        }
        Field {
            label: qsTr("Your name")

            Input {
                id: person

                text: Preferences.name
                placeholderText: qsTr("As in Git")
                onAccepted: founder.submit()
            }
        }
    }
    FolderDialog {
        id: folders

        title: qsTr("Open a workflow repository")
        onAccepted: Workspace.open(Format.localPath(folders.selectedFolder))
    }
}

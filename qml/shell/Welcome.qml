import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Deaddrop

Item {
    id: root

    ColumnLayout {
        anchors.centerIn: parent
        width: Theme.panelWidth
        spacing: Theme.padding

        Icon {
            Layout.alignment: Qt.AlignHCenter
            name: "logo"
            size: Theme.scaled(56)
        }
        PlainLabel {
            Layout.alignment: Qt.AlignHCenter
            text: qsTr("Deaddrop")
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
            visible: !Project.opening
            spacing: Theme.gap

            AppButton {
                objectName: "try demo"
                implicitHeight: Theme.rowHeight
                text: qsTr("Try the demo")
                iconName: "play"
                primary: true
                onClicked: Project.openDemo()
            }
            AppButton {
                implicitHeight: Theme.rowHeight
                text: qsTr("Open a workflow repository…")
                iconName: "folder"
                onClicked: folders.open()
            }
        }
        AppButton {
            Layout.alignment: Qt.AlignHCenter
            visible: Project.name !== "" && !Project.opening
            quiet: true
            iconName: "arrow-in"
            text: qsTr("Back to %1").arg(Project.name)
            onClicked: Project.reopen()
        }
        Callout {
            objectName: "opening"
            Layout.topMargin: Theme.padding
            text: Project.opening ? Project.progress || qsTr("Opening…") : ""
            iconName: "sync"
            ink: Theme.accent
            action: qsTr("Cancel")
            onTriggered: Project.cancel()
        }
        Callout {
            objectName: "open error"
            Layout.topMargin: Theme.padding
            text: Project.error
            ink: Project.canCreate ? Theme.warning : Theme.danger
            action: Project.canCreate ? qsTr("Start one there") : ""
            onTriggered: Project.create()
        }
    }
    FolderDialog {
        id: folders

        title: qsTr("Open a workflow repository")
        onAccepted: Project.openFolder(folders.selectedFolder)
    }
}

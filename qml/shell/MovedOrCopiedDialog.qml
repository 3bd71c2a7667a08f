import QtQuick
import Deaddrop

// For a repository that points somewhere else than its project does.
FormDialog {
    id: root

    required property ProjectNotices notices
    // "moved", "copy" or nothing yet.
    property string kind

    title: qsTr("Has the project moved, or is this a copy?")
    explanation: root.notices.places
    confirm: root.kind === "copy" ? qsTr("Start a new project") : qsTr("Confirm and sync")
    write: root.notices.moving
    acceptable: root.kind !== ""
    onAboutToShow: root.kind = ""
    onSubmitted: root.kind === "copy" ? root.notices.startCopy() : root.notices.confirmRemote()

    SettingRow {
        title: qsTr("It has moved")
        text: qsTr("It stays the same project, with the same members. All of it, unpublished writes included, goes to the new address from now on.")

        Tick {
            objectName: "moved"
            ticked: root.kind === "moved"
            Accessible.name: qsTr("It has moved")
            onClicked: root.kind = "moved"
        }
    }
    SettingRow {
        title: qsTr("This is a fork or a template")
        text: qsTr("It becomes a project of its own, with the board but none of the members. The original is left as it is.")

        Tick {
            objectName: "copy"
            ticked: root.kind === "copy"
            Accessible.name: qsTr("This is a fork or a template")
            onClicked: root.kind = "copy"
        }
    }
    Connections {
        function onCopyStarted(path: string): void {
            Qt.callLater(Workspace.open, path);
        }

        target: root.notices
    }
}

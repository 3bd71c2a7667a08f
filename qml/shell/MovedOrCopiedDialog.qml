import QtQuick
import QtQuick.Layouts
import Deaddrop

// For a repository that points somewhere else than its project does.
FormDialog {
    id: root

    required property ProjectNotices notices
    // "moved", "copy" or nothing yet.
    property string kind

    component Meaning: Paragraph {
        Layout.topMargin: -Theme.padding
        Layout.leftMargin: Theme.controlHeight
        font: Theme.meta
        color: Theme.textMuted
    }

    title: qsTr("Has the project moved, or is this a copy?")
    explanation: root.notices.places
    confirm: root.kind === "copy" ? qsTr("Start a new project") : qsTr("Confirm and sync")
    write: root.notices.moving
    acceptable: root.kind !== ""
    onAboutToShow: root.kind = ""
    onSubmitted: root.kind === "copy" ? root.notices.startCopy() : root.notices.confirmRemote()

    Tick {
        objectName: "moved"
        text: qsTr("It has moved")
        isChoice: true
        ticked: root.kind === "moved"
        onClicked: root.kind = "moved"
    }
    Meaning {
        text: qsTr("It stays the same project, with the same members. All of it, unpublished writes included, goes to the new address from now on.")
    }
    Tick {
        objectName: "copy"
        text: qsTr("This is a fork or a template")
        isChoice: true
        ticked: root.kind === "copy"
        onClicked: root.kind = "copy"
    }
    Meaning {
        text: qsTr("It becomes a project of its own, with the board but none of the members. The original is left as it is.")
    }
    // Opening the copy closes this project, which must not happen inside one of its own signals.
    Timer {
        id: opener

        property string path

        interval: 0
        onTriggered: Workspace.reopen(opener.path)
    }
    Connections {
        function onCopyStarted(path: string): void {
            opener.path = path;
            opener.start();
        }

        target: root.notices
    }
}

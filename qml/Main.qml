pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Deaddrop

ApplicationWindow {
    id: root

    required property string view
    required property string openIssue

    width: 1320
    height: 820
    minimumWidth: 960
    minimumHeight: 600
    visible: true
    title: Project.isOpen ? qsTr("%1 – Deaddrop").arg(Project.name) : qsTr("Deaddrop")
    color: Theme.canvas
    // For the stock file dialogs, where the system has none of its own.
    palette.window: Theme.canvas
    palette.windowText: Theme.text
    palette.base: Theme.surface
    palette.text: Theme.text
    palette.button: Theme.hover
    palette.buttonText: Theme.text
    palette.light: Theme.selected
    palette.midlight: Theme.hover
    palette.mid: Theme.divider
    palette.dark: Theme.control
    palette.highlight: Theme.accentFill
    // With a tray, closing only hides the window, and the project goes on syncing.
    onClosing: {
        if (Tray.available && Project.isOpen)
            Tray.explainHiding();
        else
            Qt.exit(0);
    }

    Welcome {
        anchors.fill: parent
        visible: !Project.isOpen
    }
    // Not a Loader, which cannot create a bound component in Qt 6.4.
    Repeater {
        model: Project.isOpen ? 1 : 0

        Workspace {
            required property int index

            width: root.width
            height: root.height
            watched: root.visible && root.active
            view: root.view
            openIssue: root.openIssue
            onViewRequested: view => root.view = view
            onIssueRequested: issue => root.openIssue = issue
        }
    }
    Toast {}
    AskDialog {}
    Connections {
        function onShowRequested(view: string): void {
            root.view = view || root.view;
            root.show();
            root.raise();
            root.requestActivate();
        }

        target: Tray
    }
    Shortcut {
        sequences: ["Ctrl+Q"]
        onActivated: Qt.exit(0)
    }
}

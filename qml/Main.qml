pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Deaddrop

ApplicationWindow {
    id: root

    // From the command line, for the first project only.
    required property string firstView
    required property string firstIssue
    required property bool startsHidden

    function appear(): void {
        root.visibility = Preferences.maximised ? Window.Maximized : Window.Windowed;
    }

    minimumWidth: 960
    minimumHeight: 600
    title: Workspace.current ? qsTr("%1 – Deaddrop").arg(Workspace.current.name) : "Deaddrop"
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
    LayoutMirroring.enabled: Theme.mirrored
    LayoutMirroring.childrenInherit: true
    onWidthChanged: resized.restart()
    onHeightChanged: resized.restart()
    Component.onCompleted: {
        root.width = Math.max(root.minimumWidth, Preferences.windowSize.width);
        root.height = Math.max(root.minimumHeight, Preferences.windowSize.height);
        if (!root.startsHidden)
            root.appear();
    }
    // With a tray, closing only hides the window, and the projects go on syncing.
    onClosing: close => {
        if (Tray.available && AllProjects.count > 0)
            Tray.explainHiding();
        else
            close.accepted = !quitter.request();
    }

    Welcome {
        anchors.fill: parent
        visible: !Workspace.current
    }
    // Not a Loader, which cannot create a bound component in Qt 6.4.
    Repeater {
        model: Workspace.onShow

        ProjectView {
            required property Project modelData

            project: modelData
            width: root.width
            height: root.height
            firstView: root.firstView
            firstIssue: root.firstIssue
            Component.onDestruction: root.firstView = root.firstIssue = ""
        }
    }
    Timer {
        id: resized

        interval: 500
        onTriggered: Preferences.rememberWindow(Qt.size(root.width, root.height), root.visibility === Window.Maximized)
    }
    Binding {
        target: AllProjects
        property: "notifies"
        value: !(root.visible && root.active) && Preferences.notifies
    }
    Toast {}
    UnlockDialog {}
    AskDialog {}
    QuitDialog {
        id: quitter
    }
    Connections {
        function onShowRequested(view: string): void {
            if (!root.visible || root.visibility === Window.Minimized)
                root.appear();
            if (!Workspace.current && view !== "" && Preferences.recent.length > 0)
                Workspace.open(Preferences.recent[0]);
            root.raise();
            root.requestActivate();
        }
        function onQuitRequested(): void {
            if (quitter.request())
                Tray.showRequested("");
        }

        target: Tray
    }
    Shortcut {
        sequences: ["Ctrl+Q"]
        onActivated: quitter.request()
    }
}

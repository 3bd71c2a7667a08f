import QtQuick
import QtQuick.Layouts
import Deaddrop

RowLayout {
    id: root

    required property int unpublished
    required property bool isOnlyHere
    required property BackgroundSync sync
    readonly property bool failed: root.sync.problem.text !== ""
    readonly property bool slow: root.sync.running && !grace.running

    signal unpublishedRequested
    signal serverRequested

    spacing: Theme.gap

    // Most syncs are over at once, and saying so every time would make the sidebar flicker.
    Timer {
        id: grace

        interval: 600
    }
    Connections {
        function onChanged(): void {
            if (root.sync.running)
                grace.restart();
        }

        target: root.sync
    }
    Icon {
        Layout.leftMargin: Theme.gap
        name: root.failed ? (root.sync.offline ? "offline" : "alert") : root.slow || root.unpublished > 0 ? "sync" : "check"
        color: root.failed ? (root.sync.offline ? Theme.warning : Theme.danger) : root.slow || root.unpublished > 0 ? Theme.textMuted : Theme.success
    }
    ColumnLayout {
        spacing: 0

        PlainLabel {
            objectName: "sync state"
            Layout.fillWidth: true
            font: Theme.metaStrong
            text: {
                if (root.failed)
                    return root.sync.offline ? qsTr("Offline") : qsTr("Sync failed");
                return root.slow || isNaN(root.sync.lastSuccess.getTime()) ? qsTr("Syncing…") : root.unpublished > 0 || root.isOnlyHere ? qsTr("Saved") : qsTr("Up to date");
            }
        }
        Caption {
            objectName: "unpublished"
            Layout.fillWidth: true
            text: root.isOnlyHere ? qsTr("Not on a server") : root.unpublished > 0 ? qsTr("%1 unpublished").arg(root.unpublished) : root.failed ? qsTr("Nothing is unpublished") : qsTr("Everything is published")
        }
    }
    AppButton {
        objectName: "show unpublished"
        visible: root.failed && root.unpublished > 0
        quiet: true
        iconName: "list"
        tip: qsTr("Show unpublished writes")
        onClicked: root.unpublishedRequested()
    }
    AppButton {
        objectName: "put on server"
        visible: root.isOnlyHere
        quiet: true
        iconName: "arrow-out"
        tip: qsTr("Put it on a server…")
        onClicked: root.serverRequested()
    }
    AppButton {
        objectName: "sync now"
        quiet: true
        iconName: root.slow ? "close" : "sync"
        tip: root.slow ? qsTr("Cancel this sync") : qsTr("Sync now")
        onClicked: root.slow ? root.sync.cancel() : root.sync.requestAttended()
    }
}

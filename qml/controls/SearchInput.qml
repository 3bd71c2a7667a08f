import QtQuick
import QtQuick.Layouts
import Deaddrop

Input {
    id: root

    signal dismissed

    Layout.maximumWidth: Theme.scaled(260)
    Layout.minimumWidth: Theme.scaled(110)
    leftPadding: Theme.controlHeight
    Keys.onEscapePressed: {
        root.remove(0, root.length);
        root.dismissed();
    }

    Icon {
        x: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        name: "search"
        size: Theme.scaled(14)
        color: Theme.textMuted
    }
}

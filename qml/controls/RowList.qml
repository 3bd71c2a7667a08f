import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Deaddrop

// A long list that scrolls.
ListView {
    id: root

    Layout.fillWidth: true
    Layout.fillHeight: true
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    Accessible.role: Accessible.List
    ScrollBar.vertical: Scroller {}
    // Otherwise the rows outlive the objects that their bindings read.
    Component.onDestruction: {
        root.reuseItems = false;
        root.model = null;
    }
}

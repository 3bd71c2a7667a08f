import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Deaddrop

// A long list that scrolls.
ListView {
    Layout.fillWidth: true
    Layout.fillHeight: true
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    Accessible.role: Accessible.List
    ScrollBar.vertical: Scroller {}
}

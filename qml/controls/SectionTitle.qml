import QtQuick
import QtQuick.Layouts
import Deaddrop

PlainLabel {
    Layout.fillWidth: true
    Layout.topMargin: Theme.padding
    font: Theme.strong
    color: Theme.textSecondary
    Accessible.role: Accessible.Heading
}

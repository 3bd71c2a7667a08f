import QtQuick
import QtQuick.Layouts
import Deaddrop

PlainLabel {
    Layout.fillWidth: true
    color: Theme.textSecondary
    wrapMode: Text.Wrap
    elide: Text.ElideNone
    lineHeight: 1.25
    verticalAlignment: Text.AlignTop
}

import QtQuick
import Deaddrop

// All text goes through this type. Qt's default format would fetch an <img> that it found in a title.
Text {
    textFormat: Text.PlainText
    font: Theme.body
    color: Theme.text
    elide: Text.ElideRight
    verticalAlignment: Text.AlignVCenter
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}

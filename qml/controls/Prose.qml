import QtQuick
import Deaddrop

// Selectable text. To show rich text in place of `words`, set `text` to some in which all was escaped.
TextEdit {
    id: root

    property string words

    text: Format.asHtml(root.words)
    textFormat: TextEdit.RichText
    readOnly: true
    selectByMouse: true
    clip: true
    wrapMode: TextEdit.Wrap
    font: Theme.prose
    color: Theme.text
    selectionColor: Theme.accentFill
    selectedTextColor: Theme.textOnAccent
    Accessible.role: Accessible.StaticText
    Accessible.name: root.getText(0, root.length)
}

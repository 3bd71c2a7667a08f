import QtQuick
import Deaddrop

// Selectable text, as runs from a relay or as it is. Format escapes every character of it.
TextEdit {
    id: root

    property string words
    property var runs: [{
            text: Format.plain(root.words)
        }]

    text: Format.marked(root.runs, {
        added: Theme.diffAdd,
        removed: Theme.diffRemove,
        alarm: Theme.danger,
        link: Theme.accent
    })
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

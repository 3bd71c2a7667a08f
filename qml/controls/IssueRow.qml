import QtQuick
import QtQuick.Layouts
import Deaddrop

// An issue in a line. `text` is its title.
RowButton {
    id: root

    required property string ref
    property string remark

    objectName: "issue " + root.text

    Caption {
        text: Format.plain(root.ref)
        font: Theme.code
    }
    PlainLabel {
        Layout.fillWidth: true
        text: Format.line(root.text)
    }
    Caption {
        Layout.maximumWidth: Theme.scaled(200)
        text: Format.line(root.remark)
    }
}

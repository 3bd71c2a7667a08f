import QtQuick
import QtQuick.Layouts
import Deaddrop

// An issue in a line: `{ref, title, lane}`.
RowButton {
    id: root

    required property var issue
    property string remark: root.issue.lane ?? ""

    objectName: "issue " + root.text
    text: root.issue.title ?? ""

    Caption {
        text: Format.plain(root.issue.ref ?? "")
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

import QtQuick
import QtQuick.Layouts
import Deaddrop

// How much an order's commits changed, and what deserves a closer look. It is one line, so that nothing moves when
// the diff has been read.
RowButton {
    id: root

    required property CodeModel changes
    readonly property ChangedFileList files: root.changes.files

    objectName: "size of change"
    text: root.changes.loading ? qsTr("Reading the changes…") : root.changes.problem.text !== "" ? qsTr("The changes cannot be read") : qsTr("%n file(s) changed", "", root.files.count)

    Tip {
        parent: root
        visible: root.hovered && root.files.warnings !== ""
        text: root.files.warnings
    }
    Icon {
        name: "file"
        size: Theme.scaled(14)
        color: Theme.textMuted
    }
    PlainLabel {
        text: root.text
        font: Theme.strong
    }
    ChangeSize {
        added: root.files.added
        removed: root.files.removed
    }
    Icon {
        name: root.files.warnings === "" ? "" : "alert"
        size: Theme.scaled(14)
        color: Theme.warning
    }
    Caption {
        Layout.fillWidth: true
        text: root.files.warnings
        color: Theme.warning
    }
    Caption {
        visible: root.files.warnings === ""
        text: qsTr("Go to the diff")
        color: Theme.accent
    }
}

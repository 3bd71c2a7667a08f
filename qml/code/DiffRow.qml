pragma ComponentBehavior: Bound
import QtQuick
import Deaddrop

// A file's heading, a line, a stretch of hidden lines, a comment, or why a file has no lines to show.
Row {
    id: root

    required property int index
    // A CodeModel.RowKind.
    required property int kind
    required property changedFile file
    required property int hiddenLines
    required property lineComment comment
    required property CodeModel changes
    readonly property string remark: {
        if (root.kind !== CodeModel.RemarkRow)
            return root.kind === CodeModel.GapRow ? qsTr("Show %n unchanged line(s)", "", root.hiddenLines) : "";
        const sizes = Format.bytes(root.file.oldSize) + " → " + Format.bytes(root.file.newSize);
        if (root.file.isBinary || root.file.isHuge)
            return (root.file.isBinary ? qsTr("A binary file: %1") : qsTr("Too large to show: %1")).arg(sizes);
        if (root.file.isSubmodule)
            return qsTr("A submodule. Its commits are not fetched.");
        return root.file.isModified ? qsTr("Only its mode changed: %1 → %2").arg(root.file.oldMode).arg(root.file.newMode) : qsTr("No lines changed.");
    }

    signal markRequested
    signal linePressed
    signal draggedTo(y: real)

    height: root.childrenRect.height

    Repeater {
        model: root.kind === CodeModel.FileRow ? 1 : 0

        FileHeading {
            required property int index

            width: root.width
            file: root.file
            onFoldRequested: root.changes.fold(root.file.index, !root.file.folded)
            onMarkRequested: root.markRequested()
        }
    }
    Repeater {
        model: root.kind === CodeModel.CommentRow ? 1 : 0

        CommentRow {
            required property int index

            width: root.width
            comment: root.comment
        }
    }
    Repeater {
        model: root.remark === "" ? 0 : 1

        RowButton {
            required property int index

            objectName: root.kind === CodeModel.GapRow ? "gap" : "remark"
            width: root.width
            text: root.remark
            enabled: root.kind === CodeModel.GapRow
            leftPadding: Theme.scaled(108)
            onClicked: root.changes.openGap(root.index)

            Caption {
                text: root.remark
                color: root.kind === CodeModel.GapRow ? Theme.accent : Theme.textMuted
            }
        }
    }
    Repeater {
        id: sides

        model: root.kind !== CodeModel.LineRow ? 0 : root.changes.sideBySide ? 2 : 1

        CodeLine {
            id: line

            required property int index

            objectName: "line " + line.text.trim()
            width: Math.ceil(root.width / (root.changes.sideBySide ? 2 : 1))
            code: root.changes
            row: root.index
            side: root.changes.sideBySide ? line.index + 1 : CodeModel.Both
            font: Theme.code
            colours: Theme.colours
            Accessible.role: Accessible.ListItem
            Accessible.name: line.text

            MouseArea {
                anchors.fill: parent
                preventStealing: true
                onPressed: mouse => {
                    root.changes.select(root.index, line.side, (mouse.modifiers & Qt.ShiftModifier) !== 0);
                    root.linePressed();
                }
                onPositionChanged: mouse => root.draggedTo(mouse.y)
            }
        }
    }
}

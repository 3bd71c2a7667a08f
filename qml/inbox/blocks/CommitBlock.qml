import QtQuick
import QtQuick.Layouts
import Deaddrop

// A commit in one line.
RowLayout {
    id: root

    required property reviewCommit commit

    objectName: "commit " + root.commit.subject
    spacing: Theme.gap

    Icon {
        name: root.commit.ambiguous ? "question" : "commit"
        size: Theme.scaled(14)
        color: root.commit.merged ? Theme.success : Theme.textMuted
    }
    PlainLabel {
        Layout.fillWidth: true
        text: Format.line(root.commit.subject)
    }
    Caption {
        Layout.maximumWidth: root.width * 0.4
        text: root.commit.ambiguous ? qsTr("May be another issue's") : Format.line(root.commit.repo + " · " + root.commit.branch)
    }
}

import QtQuick
import QtQuick.Layouts
import Deaddrop

// A commit in two lines.
ColumnLayout {
    id: root

    required property reviewCommit commit

    spacing: Theme.tiny

    PlainLabel {
        Layout.fillWidth: true
        text: Format.plain(root.commit.subject)
    }
    RowLayout {
        spacing: Theme.gap

        Badge {
            iconName: root.commit.ambiguous ? "question" : root.commit.merged ? "check" : "branch"
            text: root.commit.ambiguous ? qsTr("Ambiguous ref") : root.commit.merged ? qsTr("Merged") : qsTr("Not merged")
            ink: root.commit.merged && !root.commit.ambiguous ? Theme.success : Theme.warning
            tip: root.commit.ambiguous ? qsTr("Several issues have the ref that it names. Attach it by hand under Repositories.") : Format.plain(qsTr("On %1").arg(root.commit.branch))
        }
        Caption {
            Layout.fillWidth: true
            text: Format.plain(root.commit.repo + " · " + root.commit.author + " · " + Format.ago(root.commit.time))
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Deaddrop

ColumnLayout {
    id: root

    required property string author
    required property string body
    required property string trust
    required property string time
    required property bool edited

    objectName: "comment " + root.body
    spacing: Theme.small

    RowLayout {
        spacing: Theme.gap

        Avatar {
            name: root.author
        }
        PlainLabel {
            Layout.maximumWidth: Theme.scaled(150)
            text: Format.plain(root.author)
            font: Theme.strong
        }
        Caption {
            Layout.fillWidth: true
            text: root.edited ? qsTr("edited %1").arg(Format.ago(root.time)) : Format.ago(root.time)
        }
        TrustBadge {
            trust: root.trust
        }
    }
    Prose {
        Layout.fillWidth: true
        Layout.leftMargin: Theme.scaled(20) + Theme.gap
        words: root.body
    }
}

import QtQuick
import QtQuick.Layouts
import Deaddrop

// One criterion of an order, with what its agent claims about it.
RowLayout {
    id: root

    required property string text
    // Whether there is a result at all, and whether that claims this criterion.
    required property bool isAnswered
    required property bool isMet

    objectName: "criterion " + root.text
    spacing: Theme.gap
    Accessible.role: Accessible.ListItem
    Accessible.name: root.text + " " + claim.text

    Rectangle {
        Layout.alignment: Qt.AlignTop
        Layout.topMargin: Theme.tiny
        implicitWidth: Theme.scaled(14)
        implicitHeight: Theme.scaled(14)
        radius: Theme.chipRadius
        color: "transparent"
        border.color: root.isMet ? Theme.success : Theme.control

        Icon {
            anchors.centerIn: parent
            name: root.isMet ? "check" : ""
            size: Theme.scaled(11)
            color: Theme.success
        }
    }
    Paragraph {
        text: Format.plain(root.text)
        color: Theme.text
    }
    Caption {
        id: claim

        Layout.alignment: Qt.AlignTop
        Layout.topMargin: Theme.tiny
        //: Beside a criterion: the agent says that it holds. Nothing has checked that.
        text: !root.isAnswered ? "" : root.isMet ? qsTr("Claimed met") : qsTr("Not claimed")
        color: root.isMet ? Theme.success : Theme.warning
    }
}

import QtQuick
import QtQuick.Layouts
import Deaddrop

Item {
    id: root

    required property string key
    required property string kind
    required property string sentence
    required property bool isAssent
    required property string time
    required property string issue
    required property string title
    required property string text
    required property string reason
    required property string overrideReason
    required property bool canWithdraw
    required property bool canLift
    required property bool mayDecide

    signal withdrawRequested
    signal liftRequested
    signal openRequested

    objectName: "decision " + root.kind
    height: column.height + 2 * Theme.gap

    Column {
        id: column

        x: Math.round((root.width - width) / 2)
        y: Theme.gap
        width: Math.min(root.width - 2 * Theme.section, Theme.columnWidth)

        RowLayout {
            width: column.width
            height: Theme.controlHeight
            spacing: Theme.gap

            Icon {
                name: root.isAssent ? "check" : "close"
                color: root.isAssent ? Theme.success : Theme.textMuted
            }
            PlainLabel {
                Layout.maximumWidth: column.width / 2
                text: Format.line(root.sentence)
                font: Theme.strong
            }
            RowButton {
                visible: root.issue !== ""
                text: root.title
                onClicked: root.openRequested()

                PlainLabel {
                    Layout.fillWidth: true
                    text: Format.line(root.title)
                    color: Theme.accent
                }
            }
            Spacer {
                visible: root.issue === ""
            }
            AppButton {
                objectName: "withdraw"
                visible: root.canWithdraw && root.mayDecide
                quiet: true
                text: qsTr("Withdraw…")
                onClicked: root.withdrawRequested()
            }
            AppButton {
                objectName: "lift"
                visible: root.canLift && root.mayDecide
                quiet: true
                text: qsTr("Undo…")
                onClicked: root.liftRequested()
            }
            Caption {
                Layout.minimumWidth: Theme.scaled(72)
                horizontalAlignment: Text.AlignRight
                text: Format.ago(root.time)
            }
        }
        Paragraph {
            width: column.width
            leftPadding: Theme.section
            visible: text !== ""
            text: Format.plain(Format.change(root.text))
        }
        Paragraph {
            width: column.width
            leftPadding: Theme.section
            visible: root.reason !== "" || root.overrideReason !== ""
            text: Format.plain(root.overrideReason !== "" ? qsTr("Overrode the auditors: %1").arg(root.overrideReason) : qsTr("Reason: %1").arg(root.reason))
            color: root.overrideReason !== "" ? Theme.warning : Theme.textMuted
        }
    }
    Divider {
        x: column.x
        anchors.bottom: parent.bottom
        width: column.width
    }
}

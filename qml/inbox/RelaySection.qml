pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// The part of a relay that is about one order: what changes, and what its agent claims.
ColumnLayout {
    id: root

    required property var modelData
    // Whether the relay is about several orders, so that this one needs a heading.
    required property bool isOneOfMany
    // The words on the heading's button. Empty for none.
    required property string action
    required property bool mayAct
    // The refs of the plan's orders that have been dropped.
    required property list<string> dropped
    readonly property bool isDropped: Array.from(root.dropped).includes(root.ref)
    // Those of them that this order waited for.
    readonly property string droppedBlockers: Array.from(root.dropped).filter(ref => root.modelData.after.includes(ref)).join(", ")
    readonly property string ref: root.modelData.ref

    signal triggered

    objectName: "section " + root.modelData.title
    spacing: Theme.gap

    Divider {
        visible: heading.visible
    }
    RowLayout {
        id: heading

        visible: root.isOneOfMany && root.ref !== ""
        spacing: Theme.gap

        Caption {
            text: Format.plain(root.ref)
            font: Theme.code
        }
        PlainLabel {
            Layout.fillWidth: true
            text: Format.plain(root.modelData.title)
            font: Theme.strong
            color: root.isDropped ? Theme.textMuted : Theme.text
        }
        Caption {
            Layout.maximumWidth: Theme.scaled(220)
            text: root.isDropped ? qsTr("Dropped") : root.modelData.agent !== "" ? Format.plain(root.modelData.agent) : root.modelData.after !== "" ? qsTr("after %1").arg(root.modelData.after) : ""
        }
        AppButton {
            objectName: "section action"
            visible: root.action !== ""
            enabled: root.mayAct
            quiet: true
            text: root.action
            onClicked: root.triggered()
        }
    }
    Callout {
        objectName: "unblocked"
        text: root.isDropped || root.droppedBlockers === "" ? "" : qsTr("Without %1, this waits neither for that nor for what came before it.").arg(root.droppedBlockers)
    }
    // A dropped order keeps its height, so that nothing which has not been on screen moves into what has.
    Repeater {
        model: root.modelData.changes

        RelayChange {
            opacity: root.isDropped ? 0.4 : 1
        }
    }
    Repeater {
        model: root.modelData.criteria

        CriterionRow {
            required property var modelData

            Layout.leftMargin: Theme.scaled(96) + Theme.padding
            text: modelData.text
            isAnswered: true
            isMet: modelData.isMet
        }
    }
    UsageLine {
        Layout.leftMargin: Theme.scaled(96) + Theme.padding
        usage: root.modelData.usage
    }
}

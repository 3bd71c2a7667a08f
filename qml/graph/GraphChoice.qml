import QtQuick
import QtQuick.Layouts
import Deaddrop

// What can be done with the chosen node or edge.
Surface {
    id: root

    required property GraphActions actions
    required property GraphNarrowing narrowing
    readonly property graphNode node: root.actions.node
    readonly property graphEdge edge: root.actions.edge

    visible: root.node.id !== "" || root.edge.kind !== ""
    width: Math.min(row.implicitWidth + Theme.margin, parent.width - Theme.section)
    height: row.implicitHeight + 2 * Theme.small
    color: Theme.overlay

    MouseArea {
        anchors.fill: parent
    }
    RowLayout {
        id: row

        x: Theme.padding
        y: Theme.small
        width: root.width - Theme.margin
        spacing: Theme.small

        PlainLabel {
            objectName: "chosen"
            Layout.fillWidth: true
            Layout.minimumHeight: Theme.controlHeight
            Layout.maximumWidth: Theme.scaled(420)
            Layout.rightMargin: Theme.small
            text: root.edge.kind !== "" ? Format.shortened(root.edge.from.title, 26) + "  ‹" + LinkKinds.title(root.edge.kind, true) + "›  " + Format.shortened(root.edge.to.title, 26) : Format.line(root.node.title)
        }
        Caption {
            visible: root.actions.holdsUp > 0
            text: qsTr("holds up %1").arg(root.actions.holdsUp)
            color: Theme.danger
        }
        AppButton {
            objectName: "focus"
            visible: root.node.id !== ""
            quiet: true
            text: qsTr("Focus")
            tip: qsTr("Show only its neighbourhood")
            onClicked: root.narrowing.focusOn(root.node.id, root.node.title)
        }
        AppButton {
            objectName: "fold"
            visible: root.node.canFold
            quiet: true
            text: root.node.isFolded ? qsTr("Unfold") : qsTr("Fold")
            tip: qsTr("Its children")
            onClicked: root.narrowing.toggleFold(root.node)
        }
        AppButton {
            visible: root.actions.canLink
            quiet: true
            text: qsTr("Link…")
            onClicked: root.actions.link()
        }
        AppButton {
            objectName: "remove link"
            visible: root.actions.canRemoveLink
            quiet: true
            ink: Theme.danger
            text: qsTr("Remove link")
            onClicked: root.actions.removeLink()
        }
    }
}

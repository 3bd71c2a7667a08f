import QtQuick
import QtQuick.Layouts
import Deaddrop

// What can be done with the chosen node or edge.
Surface {
    id: root

    required property var node
    required property var edge
    required property bool editable
    readonly property bool removable: root.editable && Boolean(root.edge.isLink) && (root.edge.from.ours || root.edge.to.ours)

    signal focusRequested
    signal linkRequested
    signal foldRequested

    function removeLink(): void {
        if (root.removable)
            remover.run({
                ref: root.edge.from.name,
                kind: root.edge.kind,
                target: root.edge.to.name,
                remove: true
            });
    }

    visible: Boolean(root.node.id || root.edge.kind)
    width: Math.min(row.implicitWidth + Theme.margin, parent.width - Theme.section)
    height: row.implicitHeight + 2 * Theme.small
    color: Theme.overlay

    MouseArea {
        anchors.fill: parent
    }
    Task {
        id: remover

        operation: "issue link"
        announcesErrors: true
    }
    LiveQuery {
        id: impact

        operation: "impact"
        active: root.visible && root.editable && Boolean(root.node.state)
        args: ({
                ref: root.node.id,
                limit: 1000
            })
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
            text: root.edge.kind ? Format.shortened(root.edge.from.title, 26) + "  ‹" + LinkKinds.title(root.edge.kind, true) + "›  " + Format.shortened(root.edge.to.title, 26) : Format.line(root.node.title ?? "")
        }
        Caption {
            visible: impact.active && impact.items.length > 0
            text: qsTr("holds up %1").arg(impact.items.length)
            color: Theme.danger
        }
        AppButton {
            objectName: "focus"
            visible: Boolean(root.node.id)
            quiet: true
            text: qsTr("Focus")
            tip: qsTr("Show only its neighbourhood")
            onClicked: root.focusRequested()
        }
        AppButton {
            objectName: "fold"
            visible: Boolean(root.node.isParent) || root.node.folded > 0
            quiet: true
            text: root.node.folded > 0 ? qsTr("Unfold") : qsTr("Fold")
            tip: qsTr("Its children")
            onClicked: root.foldRequested()
        }
        AppButton {
            visible: root.editable && (root.node.kind === "issue" || root.node.kind === "note")
            quiet: true
            text: qsTr("Link…")
            onClicked: root.linkRequested()
        }
        AppButton {
            objectName: "remove link"
            visible: root.removable
            quiet: true
            ink: Theme.danger
            text: qsTr("Remove link")
            onClicked: root.removeLink()
        }
    }
}

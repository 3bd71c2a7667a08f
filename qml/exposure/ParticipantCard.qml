import QtQuick
import QtQuick.Layouts
import Deaddrop

// A participant and its three legs.
Card {
    id: root

    required property participant who
    readonly property color present: root.who.exposed ? Theme.danger : Theme.warning
    signal declareRequested

    objectName: "participant " + root.who.name
    padding: Theme.padding
    spacing: Theme.small
    border.color: root.who.exposed ? Theme.danger : Theme.divider

    RowLayout {
        Layout.minimumHeight: Theme.controlHeight
        spacing: Theme.gap

        Avatar {
            name: root.who.name
        }
        PlainLabel {
            Layout.fillWidth: true
            text: Format.plain(root.who.name)
            font: Theme.strong
        }
        Caption {
            visible: !root.who.declared
            text: qsTr("assumed")
        }
        Item {
            implicitWidth: Theme.controlHeight
            implicitHeight: Theme.controlHeight

            AppButton {
                objectName: "declare"
                visible: root.who.mayDeclare
                quiet: true
                iconName: "edit"
                tip: qsTr("Declare what it holds and can reach")
                onClicked: root.declareRequested()
            }
        }
    }
    Flow {
        Layout.fillWidth: true
        spacing: Theme.gap

        Badge {
            iconName: root.who.privateData ? "key" : "offline"
            text: root.who.privateData ? qsTr("Private data") : qsTr("No private data")
            ink: root.who.privateData ? root.present : Theme.textMuted
        }
        Badge {
            iconName: root.who.wayOut ? "arrow-out" : "offline"
            text: root.who.wayOut ? qsTr("Way out") : qsTr("No way out")
            ink: root.who.wayOut ? root.present : Theme.textMuted
        }
        Badge {
            iconName: root.who.untrustedInput ? "eye" : "shield"
            text: root.who.untrustedInput ? qsTr("Untrusted input") : qsTr("Approved input only")
            ink: root.who.untrustedInput ? root.present : Theme.success
        }
    }
    Paragraph {
        objectName: "grants"
        visible: text !== ""
        text: Format.plain(root.who.grants)
        font: Theme.meta
        color: Theme.textMuted
    }
}

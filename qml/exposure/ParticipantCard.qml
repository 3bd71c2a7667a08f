import QtQuick
import QtQuick.Layouts
import Deaddrop

// A participant and its three legs.
Card {
    id: root

    required property var modelData
    required property bool mayDeclare
    readonly property color present: root.modelData.exposed ? Theme.danger : Theme.warning
    signal declareRequested

    objectName: "participant " + root.modelData.name
    padding: Theme.padding
    spacing: Theme.small
    border.color: root.modelData.exposed ? Theme.danger : Theme.divider

    RowLayout {
        Layout.minimumHeight: Theme.controlHeight
        spacing: Theme.gap

        Avatar {
            name: root.modelData.name
        }
        PlainLabel {
            Layout.fillWidth: true
            text: Format.plain(root.modelData.name)
            font: Theme.strong
        }
        Caption {
            visible: !root.modelData.declared
            text: qsTr("assumed")
        }
        Item {
            implicitWidth: Theme.controlHeight
            implicitHeight: Theme.controlHeight

            AppButton {
                objectName: "declare"
                visible: root.mayDeclare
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
            iconName: root.modelData.privateData ? "key" : "offline"
            text: root.modelData.privateData ? qsTr("Private data") : qsTr("No private data")
            ink: root.modelData.privateData ? root.present : Theme.textMuted
        }
        Badge {
            iconName: root.modelData.wayOut ? "arrow-out" : "offline"
            text: root.modelData.wayOut ? qsTr("Way out") : qsTr("No way out")
            ink: root.modelData.wayOut ? root.present : Theme.textMuted
        }
        Badge {
            iconName: root.modelData.untrustedInput ? "eye" : "shield"
            text: root.modelData.untrustedInput ? qsTr("Untrusted input") : qsTr("Approved input only")
            ink: root.modelData.untrustedInput ? root.present : Theme.success
        }
    }
}

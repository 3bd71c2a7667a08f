import QtQuick
import Deaddrop

// One of the guide's steps, with a button until it is done.
SettingRow {
    id: root

    required property bool done
    property alias buttonName: button.objectName
    signal started

    // One size for both, since Qt 6.4 does not lay this row out again when they swap.
    Item {
        implicitWidth: Math.max(button.implicitWidth, tick.implicitWidth)
        implicitHeight: button.implicitHeight

        Badge {
            id: tick

            objectName: button.objectName + " done"
            anchors.centerIn: parent
            visible: root.done
            iconName: "check"
            ink: Theme.success
            text: qsTr("Done")
        }
        AppButton {
            id: button

            anchors.right: parent.right
            visible: !root.done
            text: qsTr("Start")
            onClicked: root.started()
        }
    }
}

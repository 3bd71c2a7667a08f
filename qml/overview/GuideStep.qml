import QtQuick
import Deaddrop

// One of the guide's steps, with a button until it is done.
SettingRow {
    id: root

    required property bool done
    property alias buttonName: button.objectName

    signal started

    Badge {
        visible: root.done
        iconName: "check"
        ink: Theme.success
        text: qsTr("Done")
    }
    AppButton {
        id: button

        visible: !root.done
        text: qsTr("Start")
        onClicked: root.started()
    }
}

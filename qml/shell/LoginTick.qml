import QtQuick
import Deaddrop

Tick {
    id: root

    objectName: "start at log-in"
    visible: login.isPossible
    text: qsTr("Start Deaddrop when I log in")
    ticked: login.isOn
    onVisibleChanged: login.changed()
    onClicked: {
        login.turn(!root.ticked, Preferences.home);
        if (login.problem.text !== "")
            Workspace.failed(login.problem);
    }

    LoginStart {
        id: login
    }
}
